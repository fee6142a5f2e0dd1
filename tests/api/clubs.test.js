import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client } from "../support/client.js";
import {
  assertNotStored,
  assertStoresNothing,
  fileReport,
  foundClub,
  pluck,
  race,
  statusesOf,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("clubs", () => {
  const server = useServer();
  const [admin, ann, bob] = useAccounts(server, "admin", "ann", "bob");
  const stranger = new Client(server);

  it("start private and in UTC, with their maker as organiser", async () => {
    const club = await foundClub(ann);
    assert.deepEqual([club.visibility, club.time_zone, club.demo], ["private", "UTC", false]);
    assert.deepEqual(await ann.list(`${club.path}/players`), [
      {
        id: club.player,
        club: club.id,
        name: "ann",
        role: "organiser",
        active: true,
        forgotten: false,
        merged_into: null,
      },
    ]);
  });

  it("are hidden from the site's admin when private", async () =>
    admin.refused(404, "not_found", "GET", (await foundClub(ann)).path));

  it("are read by anyone while public, and no longer", async () => {
    const club = await foundClub(ann, { visibility: "public" });
    const seen = await stranger.get(club.path);
    assert.deepEqual([seen.name, seen.role, seen.player], [club.name, null, null]);
    await ann.put(club.path, { name: club.name, visibility: "private" });
    await stranger.refused(404, "not_found", "GET", club.path);
  });

  it("are not written to by outsiders when public", async () => {
    const { path } = await foundClub(ann, { visibility: "public" });
    await bob.refused(403, "members_only", "POST", `${path}/players`, { name: "gus" });
    await bob.refused(403, "organisers_only", "PUT", path, { name: "Bob's" });
  });

  it("keep their time zone through a change that names none", async () => {
    const { path } = await foundClub(ann, { time_zone: "Europe/Warsaw" });
    const changed = await ann.put(path, { name: "Renamed" });
    assert.deepEqual([changed.name, changed.time_zone], ["Renamed", "Europe/Warsaw"]);
  });

  it("refuse a time zone that does not exist", async () => {
    const { path } = await foundClub(ann);
    const body = { name: "Lost", time_zone: "Europe/Atlantis" };
    await assertStoresNothing(server, async () => {
      assert.deepEqual(await ann.invalid("POST", "/clubs", body), ["/time_zone"]);
      assert.deepEqual(await ann.invalid("PUT", path, body), ["/time_zone"]);
    });
  });
});

describe("the list of clubs", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");

  it("has the public ones and one's own, by name in any case", async () => {
    await foundClub(ann, { name: "Dragoons", visibility: "public" });
    await foundClub(ann, { name: "Cabal" });
    await foundClub(ann, { name: "buffs", members: [bob] });
    await foundClub(bob, { name: "Archers", visibility: "public" });
    const names = async (client, query = "") => pluck(await client.list(`/clubs${query}`), "name");
    assert.deepEqual(await names(new Client(server)), ["Archers", "Dragoons"]);
    assert.deepEqual(await names(new Client(server), "?mine=true"), []);
    assert.deepEqual(await names(bob), ["Archers", "buffs", "Dragoons"]);
    assert.deepEqual(await names(bob, "?mine=true"), ["Archers", "buffs"]);
  });
});

describe("invitations", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  const stranger = new Client(server);

  async function invitation(body) {
    const club = await foundClub(ann);
    const invite = await ann.create(`${club.path}/invites`, body);
    const accept = `/invites/${invite.code}/accept`;
    return { ...invite, club, accept, path: `${club.path}/invites/${invite.id}` };
  }

  async function assertDead({ code, accept, club }) {
    await stranger.refused(404, "not_found", "GET", `/invites/${code}`);
    await bob.refused(404, "not_found", "POST", accept);
    assert.deepEqual(await ann.list(`${club.path}/invites`), []);
  }

  it("keep their code after the #, show it once, and do not store it", async () => {
    const { code, url, path } = await invitation();
    assert.equal(url, `${server.url}/join#${code}`);
    assert.equal((await ann.get(path)).code, undefined);
    assertNotStored(server, code);
  });

  it("tell whoever holds one which club it is for", async () => {
    const { code, club, expires_at } = await invitation();
    const preview = await stranger.get(`/invites/${code}`);
    assert.deepEqual(preview, { club: club.id, club_name: club.name, expires_at });
  });

  it("make a member of each who accepts", async () => {
    const { accept, club, path } = await invitation();
    for (const newcomer of [bob, cat]) {
      const { player } = await newcomer.act(accept);
      const seen = await newcomer.get(club.path);
      assert.deepEqual([seen.role, seen.player], ["member", player]);
    }
    assert.equal((await ann.get(path)).uses, 2);
  });

  it("make one player and count one use, however often one person accepts at once", async () => {
    const { accept, path } = await invitation();
    const joined = await race(server, 4, () => bob.act(accept));
    assert.equal(new Set(pluck(joined, "player")).size, 1);
    assert.equal((await ann.get(path)).uses, 1);
  });

  it("leave an organiser who accepts an organiser", async () => {
    const { accept, club } = await invitation();
    assert.deepEqual(await ann.act(accept), { club: club.id, player: club.player });
    assert.equal((await ann.get(club.path)).role, "organiser");
  });

  it("last 30 days, or as many as asked", async () => {
    const days = (made) => (Date.parse(made.expires_at) - Date.parse(made.created_at)) / 864e5;
    assert.deepEqual([days(await invitation()), days(await invitation({ days: 2 }))], [30, 2]);
  });

  it("stop working when they expire", async () => {
    const invite = await invitation();
    sql(server.database, `UPDATE invites SET expires_at = now() WHERE id = '${invite.id}'`);
    await assertDead(invite);
  });

  it("stop working when withdrawn", async () => {
    const invite = await invitation();
    await ann.delete(invite.path);
    await assertDead(invite);
  });

  it("cannot be read or withdrawn through another club", async () => {
    const path = `${(await foundClub(bob)).path}/invites/${(await invitation()).id}`;
    await bob.refused(404, "not_found", "GET", path);
    await bob.refused(404, "not_found", "DELETE", path);
  });
});

describe("players", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");

  /** A club, and the paths of its players. */
  async function roster() {
    const club = await foundClub(ann, { members: [bob], guests: ["gus"] });
    const paths = Object.entries(club.players).map(([name, id]) => [name, `/players/${id}`]);
    return { club, ...Object.fromEntries(paths) };
  }

  it("include guests that a member adds, even with a name in use", async () => {
    const { club } = await roster();
    await bob.create(`${club.path}/players`, { name: "Bob" });
    const players = await bob.list(`${club.path}/players`);
    assert.deepEqual(
      players.map(({ name, role }) => `${name} ${role}`),
      ["ann organiser", "bob member", "Bob guest", "gus guest"],
    );
  });

  it("are renamed by themselves or an organiser, and by no one else", async () => {
    const at = await roster();
    assert.equal((await bob.put(at.bob, { name: "Robert" })).name, "Robert");
    assert.equal((await ann.put(at.gus, { name: "Gustav" })).name, "Gustav");
    await bob.refused(403, "organisers_only", "PUT", at.gus, { name: "Goose" });
  });

  it("cannot take another's name", async () => {
    const at = await roster();
    assert.deepEqual(await bob.refused(409, "name_taken", "PUT", at.bob, { name: "ANN" }), [
      "/name",
    ]);
    assert.equal((await bob.put(at.bob, { name: "BOB" })).name, "BOB");
  });

  it("cannot promote themselves", async () => {
    const body = { name: "bob", role: "organiser" };
    const named = await bob.refused(403, "organisers_only", "PUT", (await roster()).bob, body);
    assert.deepEqual(named, ["/role"]);
  });

  it("are guests exactly when they have no account", async () => {
    const at = await roster();
    assert.deepEqual(await ann.invalid("PUT", at.gus, { name: "g", role: "member" }), ["/role"]);
    assert.deepEqual(await ann.invalid("PUT", at.bob, { name: "b", role: "guest" }), ["/role"]);
  });

  it("cannot be made organiser after leaving", async () => {
    const at = await roster();
    await bob.act(`${at.bob}/remove`);
    assert.deepEqual(await ann.invalid("PUT", at.bob, { name: "b", role: "organiser" }), ["/role"]);
  });

  it("keep the last organiser from stepping down or leaving", async () => {
    const at = await roster();
    await assertStoresNothing(server, async () => {
      await ann.refused(409, "last_organiser", "PUT", at.ann, { name: "ann", role: "member" });
      await ann.refused(409, "last_organiser", "POST", `${at.ann}/remove`);
    });
  });

  it("keep one of two organisers who leave at once", async () => {
    const at = await roster();
    await ann.put(at.bob, { name: "bob", role: "organiser" });
    const leave = (client) => client.send("POST", `${at[client.username]}/remove`);
    const replies = await race(server, 2, (index) => leave([ann, bob][index]));
    assert.deepEqual(statusesOf(replies), [200, 409]);
  });

  it("lose sight of a private club when removed, and stay in its records", async () => {
    const { club, ...at } = await roster();
    const battle = await fileReport(ann, club, victory(club.players.bob, club.players.gus));
    assert.equal((await ann.act(`${at.bob}/remove`)).active, false);
    await bob.refused(404, "not_found", "GET", battle.path);
    assert.deepEqual(await bob.list(`/battles?club=${club.id}`), []);
    assert.deepEqual((await ann.get(battle.path)).sides, battle.sides);
  });

  it("come back by invitation as the same player, but not as an organiser", async () => {
    const { club, ...at } = await roster();
    await ann.put(at.bob, { name: "Robert", role: "organiser" });
    await bob.act(`${at.bob}/remove`);
    await ann.refused(409, "not_a_guest", "POST", `${at.bob}/restore`);
    const { code } = await ann.create(`${club.path}/invites`);
    assert.equal((await bob.act(`/invites/${code}/accept`)).player, club.players.bob);
    const { name, role, active } = await bob.get(at.bob);
    assert.deepEqual([name, role, active], ["Robert", "member", true]);
  });

  it("once removed, cannot rename themselves or return by an older invitation", async () => {
    const { club, ...at } = await roster();
    await ann.put(club.path, { name: club.name, visibility: "public" });
    const older = await ann.create(`${club.path}/invites`);
    await ann.act(`${at.bob}/remove`);
    await bob.refused(403, "organisers_only", "PUT", at.bob, { name: "Anyone" });
    await bob.refused(403, "removed", "POST", `/invites/${older.code}/accept`);
    assert.equal(
      (await fileReport(ann, club, victory(club.player, club.players.bob))).status,
      "reported",
    );
    await bob.act(`/invites/${(await ann.create(`${club.path}/invites`)).code}/accept`);
  });

  it("are restored by an organiser if they are guests", async () => {
    const at = await roster();
    assert.equal((await ann.act(`${at.gus}/remove`)).active, false);
    assert.equal((await ann.act(`${at.gus}/restore`)).active, true);
  });
});
