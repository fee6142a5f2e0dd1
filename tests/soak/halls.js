// Clubs on a busy night, made through the API. Each hall's phones share one loopback address.
import { Agent } from "node:http";
import { runMap, unit } from "../support/campaign.js";
import { exchange, signUp } from "../support/client.js";
import { foundClub, legalArmy, times } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";

export const PHONES_IN_A_HALL = 10;
export const GAMES = ["Bolt Action", "Saga", "Chain of Command"];
export const PLACES = ["Lodi", "Arcole", "Rivoli", "Marengo", "Ulm", "Jena", "Eylau"];
const UNITS_OF_A_SIDE = 30;

class Phone {
  constructor(client, localAddress) {
    const { server, headers, username } = client;
    Object.assign(this, { client, server, headers, username, localAddress });
    // As a browser has. It drops an idle connection before the server would.
    this.agent = new Agent({ keepAlive: true, maxSockets: 6, timeout: 4000, localAddress });
  }

  open(path, { headers, ...options } = {}) {
    return exchange(this.server.url + path, {
      agent: this.agent,
      headers: { ...this.headers, "accept-encoding": "gzip", ...headers },
      ...options,
    });
  }

  get = (path) => this.open(`/api/v1${path}`);

  send(method, path, body, headers) {
    return this.open(`/api/v1${path}`, {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  }
}

function pastSeasons(phones, battles) {
  const row = (n) => {
    const [one, other] = [n, n + 1 + (n % 7)].map((at) => phones[at % phones.length].username);
    const day = new Date(Date.UTC(2016, 0, 1 + 3 * n)).toISOString().slice(0, 10);
    const title = `The bridge at ${PLACES[n % PLACES.length]}`;
    return [day, GAMES[n % GAMES.length], title, one, "French", other, "Austrian", one];
  };
  const header = "Date,Game,Title,Player 1,Faction 1,Player 2,Faction 2,Winner";
  return [header, ...times(battles, row)].join("\n");
}

function startMap(umpire, club, phones) {
  const names = phones.slice(1).map(({ username }) => username);
  const force = (side, west) =>
    times(UNITS_OF_A_SIDE, (n) => unit(side, n + 1, "infantry", [n + 1, west]));
  return runMap(umpire, club, {
    sides: { blue: names.slice(0, 4), red: names.slice(4) },
    state: { grid: "square", units: [...force("blue", 5), ...force("red", 20)] },
  });
}

/** A public club with `battles` in its past, a map campaign, and a log for each two players. */
export async function openHall(server, number, battles) {
  const address = `127.0.1.${number + 1}`;
  const phones = [];
  while (phones.length < PHONES_IN_A_HALL)
    phones.push(new Phone(await signUp(server, `hall${number}seat${phones.length}`), address));
  const [organiser, ...members] = phones.map(({ client }) => client);
  const club = await foundClub(organiser, { members, visibility: "public" });
  await organiser.create(`${club.path}/imports`, pastSeasons(phones, battles));
  for (const phone of phones) {
    phone.player = club.players[phone.username];
    phone.army = (await phone.client.create("/armies", legalArmy())).id;
  }
  const tables = [];
  for (let seat = 0; seat < phones.length; seat += 2) {
    const pair = phones.slice(seat, seat + 2);
    const players = pair.map(({ player }) => player);
    const { path, events } = await openBattle(pair[0].client, club, GAMES[0], players);
    tables.push({ path, events, pair, seq: 0, turn: Promise.resolve() });
  }
  const past = await organiser.list(`/battles?club=${club.id}&limit=200`);
  return { address, phones, club, tables, past, map: await startMap(organiser, club, phones) };
}
