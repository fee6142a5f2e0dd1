// What the phones ask for. Each kind has its share of 1,000 requests, and makes one.
import { randomUUID } from "node:crypto";
import { credentials, legalArmy, reportOf, side } from "../support/fixtures.js";
import { seeded } from "../support/history.js";
import { TOOL_REQUESTS } from "../support/tools.js";
import { GAMES, PLACES } from "./halls.js";

const { below, one } = seeded(1805);

const READS = [
  ({ past }) => `/battles/${one(past).id}`,
  ({ past }) => `/battles/${one(past).id}/history`,
  ({ club }) => `${club.path}/players`,
  ({ club }) => `${club.path}/news`,
  ({ tables }) => `${one(tables).path}/table`,
  (_, { army }) => `/armies/${army}`,
  () => "/tasks",
  () => "/session",
];
const FILTERS = [
  () => `game=${encodeURIComponent(one(GAMES))}`,
  () => `q=${one(PLACES)}`,
  ({ phones }) => `player=${one(phones).player}`,
];
const STATISTICS = [
  ({ id }) => `/stats?by=player&club=${id}`,
  ({ id }) => `/stats?by=faction&club=${id}`,
  ({ id }) => `/stats?by=faction&club=${id}&from=2020-01-01`,
  ({ path }) => `${path}/ratings?game=${encodeURIComponent(one(GAMES))}`,
];
const TOOLS = {
  "book-of-war/check": TOOL_REQUESTS.bookOfWarCheck,
  "field-of-battle/melee": TOOL_REQUESTS.fieldOfBattleMelee,
  "macduff/shooting": TOOL_REQUESTS.macduffShooting,
  "tcs/turn": TOOL_REQUESTS.tcsTurn,
};

const unanswered = [];

async function report({ club, phones }, phone) {
  const opponent = one(phones.filter((other) => other !== phone));
  const sides = [
    side("win", { player: phone.player, faction: "French" }),
    side("loss", opponent.player),
  ];
  const body = reportOf(sides, { game: one(GAMES), title: `The ford at ${one(PLACES)}` });
  const key = { "idempotency-key": randomUUID() };
  const reply = await phone.send("POST", `${club.path}/battles`, body, key);
  if (reply.status === 201) unanswered.push({ opponent, headers: reply.headers });
  return reply;
}

/** The oldest report, in any hall. If none is waiting, it makes one. */
function confirm(hall, phone) {
  if (!unanswered.length) return report(hall, phone);
  const { opponent, headers } = unanswered.shift();
  const path = `${headers.location.replace("/api/v1", "")}/confirm`;
  return opponent.send("POST", path, {}, { "if-match": headers.etag });
}

function saveArmy(_, phone) {
  const army = legalArmy({ points_limit: 400 + below(600) });
  return phone.send("PUT", `/armies/${phone.army}?sitting=tonight`, army);
}

/** An event names the one before it, so a table's events wait for each other. The key makes the
 * repeat of an unanswered one safe. */
function roll({ tables }) {
  const table = one(tables);
  const rolled = table.turn.then(async () => {
    const event = { after: table.seq, type: "roll", dice: "3d6" };
    const key = { "idempotency-key": String(table.seq) };
    const reply = await table.pair[table.seq % 2].send("POST", table.events, event, key);
    if (reply.status === 201) table.seq++;
    return reply;
  });
  table.turn = rolled.catch(() => {});
  return rolled;
}

function useTool(_, phone) {
  const [tool, body] = one(Object.entries(TOOLS));
  return phone.send("POST", `/rulesets/${tool}`, body);
}

/** `files` are the paths of the first page and of what it loads. */
export const mixFor = (files) =>
  [
    [350, "reads", (hall, phone) => phone.get(one(READS)(hall, phone))],
    [
      150,
      "searches",
      (hall, phone) => phone.get(`/battles?club=${hall.club.id}&${one(FILTERS)(hall)}`),
    ],
    [80, "statistics", ({ club }, phone) => phone.get(one(STATISTICS)(club))],
    [80, "map views", ({ map }, phone) => phone.get(`${map.path}/view`)],
    [107, "pages", (_, phone) => phone.open(one(files))],
    [120, "tools", useTool],
    [40, "log events", roll],
    [30, "army saves", saveArmy],
    [20, "reports", report],
    [20, "confirmations", confirm],
    [2, "exports", ({ club }, phone) => phone.get(`/battles?club=${club.id}&format=csv`)],
    [1, "logins", (_, phone) => phone.send("POST", "/session", credentials(phone.username))],
  ].map(([share, name, make]) => ({ share, name, make }));

export async function filesOfFirstPage(phone) {
  const { bytes } = await phone.open("/", { headers: { "accept-encoding": "identity" } });
  return ["/", ...String(bytes).match(/\/assets\/[\w.-]+/g)];
}

/** Makes a request of this kind from any phone. Resolves to its status, or why it had none. */
export function call(kind, halls) {
  const hall = one(halls);
  return kind.make(hall, one(hall.phones)).then(
    ({ status }) => status,
    (error) => error.code ?? error.message,
  );
}

export const succeeded = (status) => status >= 200 && status < 300;
