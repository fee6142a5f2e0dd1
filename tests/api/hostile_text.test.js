// Hostile text goes in by every field, and must come out as text by every way but the pages.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { buildAwkwardClub } from "../support/awkward_club.js";
import { hostileText, STEERING, TAIL } from "../support/awkward_text.js";
import { contractOf, exchange } from "../support/client.js";
import { foundClub, MISSING, pluck, victory, written } from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { adjutant } from "../support/processes.js";
import { useServer } from "../support/server.js";
import { follow } from "../support/streams.js";
import { pathsOf } from "../support/twin_calls.js";

const ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b2J\u202e";
const disarmed = (text) => text.replaceAll("\u2028", " ").replace(RegExp(STEERING, "g"), "");

/** As a spreadsheet reads it, where a quote counts only at the start of a cell. */
function cellsOf(csv, separator) {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)")?([^${separator}\\r\\n]*)(?:.|\\n|$)`, "gs");
  return [...csv.slice(1).matchAll(cell)].map(
    ([, quoted = "", bare]) => quoted.replaceAll('""', '"') + bare,
  );
}

const formulasIn = (csv) =>
  [",", ";", "\t"].flatMap((mark) => cellsOf(csv, mark)).filter((cell) => /^ *[=+@-]./s.test(cell));

/** RFC 5545's lines, as names and values. It fails on any that breaks the grammar. */
function propertiesOf(calendar) {
  const lines = calendar.replaceAll("\r\n ", "").split("\r\n").slice(0, -1);
  return lines.map((line) => {
    const [, name, value] =
      /^([A-Z-]+)(?:;[A-Z=]+)?:((?:[^\\;,\r\n]|\\[\\;,n])*)$/.exec(line) ?? [];
    assert.ok(name, line);
    return [name, value.replace(/\\(.)/g, (_, escaped) => (escaped === "n" ? "\n" : escaped))];
  });
}

function valuesOf(world) {
  const { club, is, league, map } = world;
  const ids = (...things) => pluck(things, "id");
  return {
    club: [club.id],
    campaign: ids(league, map),
    player: [is.bob, is.cat],
    battle: ids(...world.battles, ...world.tables, world.fought, world.contact),
    army: ids(...world.armies),
    engagement: ids(...world.engagements),
    fixture: ids(...world.fixtures),
    side: world.sides.map(encodeURIComponent),
    unit: [encodeURIComponent(world.say("line"))],
    code: pluck([world.calendar, world.shared, world.invite], "code"),
    ...{ catalogue: ids(world.catalogue), import: ids(world.imported), user: ids(world.ann.user) },
    ...{ invite: ids(world.invite), photo: ids(world.photo), post: ids(world.post) },
    ...{ event: [1], revision: [1], turn: [1] },
    ...Object.fromEntries(
      ["claim", "image", "link", "notice", "token"].map((name) => [name, [MISSING]]),
    ),
  };
}

/** None, then each format and grouping, then each parameter that takes text. */
function queriesOf({ parameters = [] }, say) {
  const queries = parameters.flatMap(({ name, schema, in: place }) => {
    if (place === "query" && schema.maxLength) return { [name]: say("", name, schema.maxLength) };
    return ["format", "by"].includes(name)
      ? schema.enum.filter((each) => each !== "image").map((each) => ({ [name]: each }))
      : [];
  });
  const needed = parameters.some(({ name }) => name === "by") ? { by: "faction" } : {};
  return [{}, ...queries].map((query) => new URLSearchParams({ ...needed, ...query }));
}

describe("hostile text", () => {
  const server = useServer();
  let world, replies;
  before(async () => {
    world = await buildAwkwardClub(server, hostileText());
    const values = valuesOf(world);
    for (const operation of (await contractOf(server)).operations)
      if (operation.method === "GET" && operation.path.startsWith("/api/v1/"))
        for (const path of pathsOf(operation.path.slice("/api/v1".length), values))
          for (const query of queriesOf(operation, world.say))
            await world.ann.send("GET", `${path}?${query}`);
    ({ replies } = world.typist);
  });

  /** The bodies of a media type. Some must hold hostile text. */
  function filesOf(type) {
    const files = replies.filter(({ headers }) => headers["content-type"]?.startsWith(type));
    const bodies = pluck(files, "bytes").map(String);
    assert.ok(bodies.filter((body) => body.match(TAIL)).length > 1, type);
    return bodies;
  }

  /** Each of the texts whose tail is in `output` must be there whole, in this form. */
  function assertWhole(output, form) {
    for (const tail of new Set(output.match(TAIL))) {
      const text = [...world.typist.texts].find((each) => each.endsWith(tail));
      assert.ok(output.includes(form(text)), `${form(text)} is not in ${output}`);
    }
  }

  it("is in every free-text field of every request", () => {
    assert.deepEqual(world.typist.uncovered, []);
  });

  it("fails no request", () => {
    assert.deepEqual(
      pluck(replies, "body").filter((body) => body?.status >= 500),
      [],
    );
  });

  it("comes back from the API as it was sent, and is found by a search for it", async () => {
    const { ann, battles } = world;
    const battle = await ann.get(battles[0].path);
    const { title, scenario, story, game } = battle;
    for (const text of [title, scenario, story, game]) assert.ok(world.typist.texts.has(text));
    for (const query of [{ q: title }, { scenario }]) {
      const found = await ann.list(`/battles?${new URLSearchParams(query)}`);
      assert.deepEqual(pluck(found, "id"), [battle.id]);
    }
    for (const scenario of ["%25", "_%25"])
      assert.deepEqual(await ann.list(`/battles?scenario=${scenario}`), []);
  });

  it("begins no formula in a CSV, whatever the separator is taken to be", () => {
    assert.deepEqual(formulasIn('\ufeffa,"b;=1"\r\n'), ['=1"']);
    for (const csv of filesOf("text/csv")) assert.deepEqual(formulasIn(csv), []);
  });

  it("is the same after an export and an import", async () => {
    const { ann, club, battles } = world;
    const other = await foundClub(ann);
    const filter = new URLSearchParams({ scenario: (await ann.get(battles[0].path)).scenario });
    await ann.create(`${other.path}/imports`, await ann.get(`/battles?format=csv&${filter}`));
    const textsIn = async ({ id }) =>
      (await ann.list(`/battles?club=${id}&${filter}`)).map(({ game, title, story, sides }) => [
        ...[game, title, story.trim().replaceAll("\r\n", "\n")],
        ...sides.flatMap(({ participants: [{ name, faction }] }) => [name, faction]),
      ]);
    assert.deepEqual(await textsIn(other), await textsIn(club));
  });

  it("adds no line to NDJSON, and no message to a stream", async () => {
    for (const file of filesOf("application/x-ndjson"))
      for (const line of file.split(/[\r\n]/).filter(Boolean)) JSON.parse(line);
    for (const { events } of world.tables) {
      const listed = await world.ann.list(events);
      const stream = await follow(world.ann, events);
      assert.deepEqual(await stream.reach(listed.length), listed);
      await stream.close();
    }
  });

  it("steers no terminal from a text export, and forges no line of one", () => {
    for (const file of filesOf("text/plain")) {
      assert.doesNotMatch(file, STEERING);
      assert.doesNotMatch(file, /^(END:VEVENT|# Turn 9)/m);
      assertWhole(file, (text) => disarmed(text.split("\n").at(-1)));
    }
  });

  it("makes no tag, link or heading in Markdown", () => {
    for (const file of filesOf("text/markdown")) {
      assert.doesNotMatch(file, STEERING);
      assert.doesNotMatch(file.replace(/\\./g, ""), /[<[&]|^# Turn 9/m);
    }
  });

  it("adds nothing to a calendar, and is read back from it", () => {
    assert.throws(() => propertiesOf("SUMMARY:a;b\r\n"));
    for (const calendar of filesOf("text/calendar")) {
      assert.doesNotMatch(calendar, STEERING);
      const properties = propertiesOf(calendar);
      const count = (name) => properties.filter(([each]) => each === name).length;
      assert.equal(count("END"), count("BEGIN"));
      assertWhole(pluck(properties, 1).join(), disarmed);
    }
  });

  it("is in no header but a file's name, where it is encoded", () => {
    const names = replies.flatMap(({ headers: { "content-disposition": file, ...others } }) => {
      assert.doesNotMatch(Object.values(others).join(), /[^ -~]|Zq\d+x[^\w-]|onerror/);
      if (!file) return [];
      const [, name] = /^\w+; filename="[\w .-]+"; filename\*=UTF-8''([\w%.-]+)$/.exec(file) ?? [];
      return decodeURIComponent(name ?? assert.fail(file));
    });
    assert.ok(names.some((name) => name.match(TAIL)));
    for (const name of names) assert.equal(disarmed(name).replace(/[/\\]/g, ""), name);
  });

  it("is refused if it holds an escape or a log's stand-in, which a problem does not repeat", async () => {
    const { ann, club, is } = world;
    for (const title of [ESCAPES, "\x01A", "a\r\nb"]) {
      const body = JSON.stringify(victory(is.bob, is.cat, { title }));
      const { status, bytes } = await ann.send("POST", `${club.path}/battles`, body);
      assert.deepEqual([status, STEERING.test(bytes)], [422, false]);
      const sheet = `Game,Player 1,Player 2,Winner\nChess,"${title.replace("\r\n", "\x02")}",Al,Al\n`;
      assert.equal((await ann.send("POST", `${club.path}/imports`, sheet)).status, 422);
    }
  });

  it("reaches the log only in PostgreSQL's errors, on one line and disarmed", async () => {
    await exchange(`${server.url}/${encodeURIComponent(ESCAPES)}`, { headers: { host: "Zq1x" } });
    assert.equal(server.output.match(TAIL), null);
    sql(
      server.database,
      `ALTER TABLE club_posts ADD CHECK ((E'\\x1b[2J' || text || repeat('é', 600))::int > 0) NOT VALID`,
    );
    const from = server.output.length;
    await world.ann.expect(500, "POST", `${world.club.path}/posts`, {});
    await written(server, /posts 500 .*\n/, from);
    const log = server.output.slice(from);
    assert.match(log, /posts 500 .*invalid input syntax.*onerror.*END:VEVENT.*Zq\d+xé+\??\n/);
    assert.doesNotMatch(log, RegExp(`${STEERING.source}|\ufffd`));
  });

  it("steers no terminal from the command line", () => {
    const { username } = world.bob.user;
    const database = ["--database-url", server.database];
    for (const words of [
      ["reset-link", username, ...database],
      ["reset-link", `${ESCAPES}Zq1x`, ...database],
      ["reset-link", "ann", "--database-url", `${server.database}&dbname=${ESCAPES}Zq1x`],
      ["serve", `--${ESCAPES}Zq1x`],
      [`${ESCAPES}Zq1x`],
    ]) {
      const { stdout, stderr } = adjutant(words);
      assert.ok(stderr.match(TAIL), stderr);
      assert.doesNotMatch(stdout + stderr, STEERING);
    }
  });
});
