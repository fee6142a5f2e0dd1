import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client, exchange } from "../support/client.js";
import {
  assertStoresNothing,
  foundClub,
  pluck,
  race,
  statusesOf,
  useAccounts,
  walk,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const pikes = { name: "Pikes", category: "Foot", points: 100, profile: { will: 3, models: 20 } };
const league = (more) => ({
  name: "River League",
  ruleset: "book-of-war",
  entries: [pikes],
  ...more,
});

describe("catalogues", () => {
  const server = useServer();
  const [ann, bob, eve] = useAccounts(server, "ann", "bob", "eve");
  const stranger = new Client(server);
  let club;
  before(async () => (club = await foundClub(ann, { members: [bob] })));

  async function add(catalogue = league(), to = club) {
    const made = await ann.create(`${to.path}/catalogues`, catalogue);
    return { ...made, path: `/catalogues/${made.id}` };
  }
  const readPath = (ruleset = "book-of-war") => `${club.path}/catalogues/read?ruleset=${ruleset}`;
  const download = ({ headers }, path) => exchange(`${server.url}/api/v1${path}`, { headers });
  const csvOf = async (client, path) => String((await download(client, path)).bytes);

  it("fail only their own requests, if a stored one cannot be read", async () => {
    const { id, path } = await add(league(), await foundClub(ann));
    sql(
      server.database,
      `UPDATE catalogue_versions SET document = '{}' WHERE catalogue_id = '${id}'`,
    );
    const army = { name: "Pikes", ruleset: "book-of-war", catalogue: id, list: {} };
    assert.equal((await ann.send("POST", "/armies", army)).status, 500);
    await ann.delete(path);
  });

  it("start with factions that anyone can read and nobody can change", async () => {
    const starters = await walk(stranger, "/catalogues?ruleset=field-of-battle", 2);
    assert.deepEqual(pluck(starters, "name"), ["Austrian", "British", "French"]);
    const path = `/catalogues/${starters[2].id}`;
    const { club, entries } = await stranger.get(path);
    assert.equal(club, null);
    assert.equal(entries.find(({ name }) => name === "Old Guard").profile.dice, "12/10");
    await ann.refused(403, "organisers_only", "PUT", path, league());
    await ann.refused(403, "organisers_only", "DELETE", path);
  });

  it("keep every version, and a key through a change of name", async () => {
    const { path, entries } = await add();
    const renamed = league({
      name: "Sea League",
      entries: [{ ...entries[0], name: "Long pikes" }],
    });
    assert.equal((await ann.put(path, renamed)).entries[0].key, "pikes");

    const first = await bob.get(`${path}?version=1`);
    assert.deepEqual([first.version, first.newest_version, first.entries], [1, 2, entries]);
    assert.deepEqual(pluck(await walk(bob, `${path}/versions`, 1), "name"), [
      "Sea League",
      "River League",
    ]);
    await bob.refused(404, "not_found", "GET", `${path}?version=3`);
  });

  it("take one of two saves that began from the same version", async () => {
    const { path } = await add();
    const editor = ann.with({ "if-match": (await ann.send("GET", path)).headers.etag });
    const replies = await race(server, 2, (n) =>
      editor.send("PUT", path, league({ about: `${n}` })),
    );
    assert.deepEqual(statusesOf(replies), [200, 412]);
    assert.equal((await ann.get(path)).version, 2);
  });

  it("are seen by those who can see their club", async () => {
    const open = await foundClub(ann, { name: "Open House", visibility: "public" });
    const [hidden, shown] = [await add(), await add(league(), open)];
    const ids = async (client, query = "") =>
      pluck(await walk(client, `/catalogues${query}`, 50), "id");
    assert.ok((await ids(bob)).includes(hidden.id));
    assert.ok(!(await ids(eve)).includes(hidden.id));
    assert.deepEqual(await ids(eve, `?club=${club.id}`), []);
    assert.deepEqual(await ids(stranger, `?club=${open.id}`), [shown.id]);
    assert.match(await csvOf(stranger, `${shown.path}/export`), /Pikes/);
  });

  it("are gone once deleted", async () => {
    const { path, id } = await add();
    await ann.delete(path);
    await ann.refused(404, "not_found", "GET", path);
    assert.ok(!pluck(await ann.list(`/catalogues?club=${club.id}`), "id").includes(id));
  });

  it("point at each fault, and cannot change their game", async () => {
    const entries = [
      { ...pikes, profile: { will: 99 } },
      { ...pikes, smallest: 30, options: [{ name: "A" }, { name: "A" }] },
    ];
    const limits = [{ category: "Dragons", limit: { most: 1 } }];
    assert.deepEqual(
      await ann.invalid("POST", `${club.path}/catalogues`, league({ entries, limits })),
      [
        "/entries/0/profile/will",
        "/entries/1/smallest",
        "/entries/1/options/1/name",
        "/limits/0/category",
      ],
    );
    const other = league({ ruleset: "tcs", entries: [] });
    assert.deepEqual(await ann.refused(409, "other_game", "PUT", (await add()).path, other), [
      "/ruleset",
    ]);
  });

  it("go to a spreadsheet and back without loss", async () => {
    for (const { id, ruleset, name } of (await ann.list("/catalogues")).filter((c) => !c.club)) {
      const { bytes, headers } = await download(ann, `/catalogues/${id}/export`);
      assert.ok(headers["content-disposition"].includes(`filename="${name}.csv"`));
      const { catalogue, warnings } = await ann.act(readPath(ruleset), bytes);
      const [copy, original] = [await add(catalogue), await ann.get(`/catalogues/${id}`)];
      for (const member of ["name", "about", "entries", "limits"])
        assert.deepEqual(copy[member], original[member]);
      assert.deepEqual(warnings, []);
    }
  });

  it("export any version that they have", async () => {
    const { path } = await add();
    await ann.put(path, league({ entries: [{ ...pikes, points: 120 }] }));
    assert.match(await csvOf(bob, `${path}/export`), /Unit,Pikes,Foot,120,/);
    assert.match(await csvOf(bob, `${path}/export?version=1`), /Unit,Pikes,Foot,100,/);
    await bob.refused(404, "not_found", "GET", `${path}/export?version=3`);
  });

  it("are read from a spreadsheet without being stored", () =>
    assertStoresNothing(server, async () => {
      const file = Buffer.from("Unit;Cost;Painted\r\nÉlite;1.000;yes\r\n", "latin1");
      const { catalogue, described, warnings } = await ann.act(readPath("plain"), file);
      assert.deepEqual(
        catalogue.entries.map(({ name, points }) => [name, points]),
        [["Élite", 1000]],
      );
      assert.equal(described, false);
      assert.deepEqual(warnings, [{ line: 1, detail: "The column “Painted” was left out." }]);
    }));

  it("refuse a spreadsheet by line, and what is no spreadsheet by name", async () => {
    const problem = await ann.expect(422, "POST", readPath(), "Name,Points,Will\nA,ten\n\nB,5,99");
    assert.deepEqual(pluck(problem.errors, "line"), [2, 4]);
    assert.equal(problem.detail, "Line 2: Points: “ten” is not a number.");
    await ann.refused(415, "not_a_spreadsheet", "POST", readPath(), "%PDF-1.7\n");
    await ann.refused(422, "empty_spreadsheet", "POST", readPath(), "\r\n");
    assert.deepEqual(await ann.refused(400, "bad_parameter", "POST", readPath("chess"), "a"), [
      "ruleset",
    ]);
  });
});
