import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { townWatch } from "../support/armies.js";
import { Client, PASSWORD, signUp } from "../support/client.js";
import {
  assertStoresNothing,
  credentials,
  fileReport,
  foundClub,
  legalArmy,
  MISSING,
  pluck,
  race,
  statusesOf,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { corps, forceLeague } from "../support/forces.js";
import { runLeague } from "../support/leagues.js";
import { logOf, merge, recordsOf } from "../support/people.js";
import { png } from "../support/photos.js";
import { dump, sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const linesWith = (server, pattern) =>
  dump(server.database)
    .split("\n")
    .filter((line) => pattern.test(line));

describe("being forgotten", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  const forget = (client, player) => client.act(`/players/${player}/forget`);
  const keyed = (client, key) => client.with({ "idempotency-key": key });

  it("takes every spelling of the name out of the database", async () => {
    const club = await foundClub(ann, { members: [bob], guests: ["Kay"] });
    const is = club.players;
    const rename = (name) => bob.put(`/players/${is.bob}`, { name });
    await rename("Xerxes");
    await fileReport(keyed(ann, "early"), club, victory(is.bob, is.Kay));
    await ann.create(`${club.path}/posts`, { text: "Welcome, Xerxes." });
    await rename("Zébedee Quillon");
    const sheet = "Game,Player 1,Player 2,Winner\nChess,Zebedee Quillen,Kay,Kay\n";
    const imported = await keyed(ann, "sheet").create(
      `${club.path}/imports?file_name=zebedee_quillon.csv`,
      sheet,
    );
    assert.match(imported.warnings[0].detail, /Quillen/);
    const misspelt = (await ann.list(`${club.path}/players`)).find(({ name }) => /len$/.test(name));
    await ann.act(`/players/${misspelt.id}/merge`, { into: is.bob, reason: "It is Zebedee" });
    await ann.create(`${club.path}/tokens`, { name: "Zebedee's website" });

    const league = await runLeague(ann, club, {
      name: "The Quillon Cup",
      description: "For Zebedee",
      settings: { house_rules: "Ask Zebedee", victory_conditions: "Beat Zebedee" },
    });
    await league.enter("bob", "Team Zebedee");
    const army = await keyed(bob, "army").create("/armies", {
      ...legalArmy({ faction: "Quillon's Own" }),
      name: "Zebedee's Guard",
    });
    const report = league.report({ player: is.bob, army: army.id }, "Kay", {
      title: "ZEBEDEE QUILLON at the ford",
      scenario: "Zebedee's ambush",
      story: "At dawn\nZébedee charged.",
    });
    const battle = await fileReport(keyed(bob, "report"), club, report);
    await ann.put(battle.path, { ...report, story: "At dusk.", reason: "Zebedee was wrong" });

    await bob.with({ "content-type": "image/png" }).create(`${battle.path}/photos`, png(4, 3));
    await ann.with({ "content-type": "image/png" }).create(`${battle.path}/photos`, png(3, 4));

    const names = /z[eé]bedee|quill[oe]n|xerxes/i;
    assert.ok(linesWith(server, names).length > 15);
    const gone = await forget(bob, is.bob);
    assert.deepEqual(linesWith(server, names), []);
    assert.deepEqual([gone.name, gone.role, gone.forgotten], ["Former player 1", "guest", true]);

    assert.deepEqual(pluck(await ann.list(`${battle.path}/photos`), "name"), ["ann"]);
    const [found] = await ann.list(`/battles?club=${club.id}&q=ford`);
    assert.equal(found.title, "Former player 1 at the ford");
    const scenario = encodeURIComponent("former player 1's ambush");
    assert.deepEqual(await ann.list(`/battles?club=${club.id}&scenario=${scenario}`), [found]);
    await bob.expect(404, "GET", club.path);
    assert.equal((await bob.get(`/armies/${army.id}`)).points, army.points);
    assert.equal(logOf(server, club).at(-1), "forget Former player 1");
    assert.equal((await ann.create(`${club.path}/imports`, sheet)).imported, 0);
    const replayed = await fileReport(keyed(ann, "early"), club, victory(is.bob, is.Kay));
    assert.equal(replayed.sides[0].participants[0].name, "Former player 1");
  });

  it("takes it out of news, schedules, catalogues, frozen lists and forces", async () => {
    const guests = ["Ozymandias", "Ozzy", "Kay"];
    const club = await foundClub(ann, { name: "Ozzy's Garage", guests });
    const { Ozymandias: player, Ozzy, Kay } = club.players;
    const reason = "For Ozymandias";
    await keyed(ann, "post").create(`${club.path}/posts`, { text: "Well done, Ozzy!" });
    await ann.create(`${club.path}/catalogues`, { ...townWatch(), name: reason });
    const league = await forceLeague(ann, club, { points_limit: 50 });
    await ann.put(`${league.path}/schedule`, { rounds: [{ title: reason }] });
    const army = corps();
    army.list.divisions[0].units[1].name = "Ozymandias Rifles";
    army.list.divisions[0].units[0].name = "Ozzy's Own";
    await league.submit(ann, player, army);
    await ann.put(`${league.path}/entrants/${Ozzy}`, { team: reason });
    await ann.act(`${league.list(player)}/waive`, { fault: "over_league_limit", reason });
    await league.beats({ player, losses: [{ unit: "line", lost: 2, honour: reason }] }, Kay);
    await ann.act(`${league.force(player)}/reinforcements`, { unit: "line", amount: 1, reason });
    await merge(ann, Ozzy, player);

    await forget(ann, player);
    assert.deepEqual(linesWith(server, /ozymandias|ozzy/i), []);
    const { parts } = await ann.get(league.force(player));
    assert.equal(parts.find(({ id }) => id === "line").name, "Former player 1 Rifles");
  });

  it("leaves what was written before a member took a word as their name", async () => {
    const club = await foundClub(ann, { name: "Ford Club", members: [bob, cat], guests: ["Kay"] });
    const is = club.players;
    const story = "Dawn came, and the Guard held the Ford.";
    const league = await runLeague(ann, club, { name: "Dawn League", description: story });
    const battle = await league.play("bob", "Kay", { story });
    const post = await ann.create(`${club.path}/posts`, { text: story });
    for (const name of ["the", "Guard at Dawn", "Ford"])
      await bob.put(`/players/${is.bob}`, { name });
    await bob.put(battle.path, league.report("bob", "Kay", { story, reason: "Again" }));
    const guest = await bob.create(`${club.path}/players`, { name: "came" });
    await forget(bob, is.bob);
    await cat.put(`/players/${is.cat}`, { name: "held" });
    await forget(ann, is.cat);
    await forget(ann, guest.id);

    assert.equal((await ann.get(battle.path)).story, story);
    assert.equal((await ann.get(`${club.path}/posts/${post.id}`)).text, story);
    const { name, description } = await ann.get(league.path);
    assert.deepEqual([name, description], ["Dawn League", story]);
    assert.equal((await ann.get(club.path)).name, "Ford Club");
  });

  it("looks for a member's name only while they had it, and knows an everyday word", async () => {
    const club = await foundClub(ann, { members: [bob] });
    const rename = (name) => bob.put(`/players/${club.players.bob}`, { name });
    const post = (text) => ann.create(`${club.path}/posts`, { text });
    await post("A major defeat.");
    await rename("Waterloo");
    await rename("major");
    await post("Major had a major win at Waterloo.");
    await forget(bob, club.players.bob);
    const posts = (await ann.list(`${club.path}/news`)).filter(({ kind }) => kind === "post");
    assert.deepEqual(pluck(posts, "text"), [
      "Former player 1 had a major win at Waterloo.",
      "A major defeat.",
    ]);
  });

  it("keeps lists and catalogues readable when their texts are as long as they may be", async () => {
    const club = await foundClub(ann, { guests: ["Al"] });
    const name = `Al ${"x".repeat(97)}`;
    const catalogue = await ann.create(`${club.path}/catalogues`, { ...townWatch(), name });
    const league = await forceLeague(ann, club, { house_rules: "Al ".padEnd(10_000, "x") });
    await league.submit(ann, club.players.Al, corps({ faction: name }));
    await forget(ann, club.players.Al);
    const { list } = await ann.get(`${league.list(club.players.Al)}/army`);
    assert.equal(list.faction, name.replace("Al", "X"));
    await ann.create("/armies", { ...legalArmy(), catalogue: catalogue.id });
    await ann.get(league.path);
  });

  it("is not stopped by more documents than a request can hold", async () => {
    const club = await foundClub(ann, { guests: ["Gus"] });
    const { id } = await ann.create(`${club.path}/catalogues`, townWatch());
    sql(
      server.database,
      `INSERT INTO catalogue_versions (catalogue_id, version, name, name_key, document)
       SELECT '${id}', n, 'Big', 'big', format('["é %s"%s]', n, repeat(',{}', 20000))::json
       FROM generate_series(2, 80) n`,
    );
    await forget(ann, club.players.Gus);
    sql(server.database, `DELETE FROM catalogues WHERE id = '${id}'`);
  });

  it("leaves everyone's records, and other clubs, as they were", async () => {
    const club = await foundClub(ann, { guests: ["Gus", "Kay", "Lee"] });
    const elsewhere = await foundClub(ann, { guests: ["Gus", "Kay"] });
    const { Gus, Kay } = elsewhere.players;
    const kept = await fileReport(ann, elsewhere, victory(Gus, Kay, { title: "Gus wins" }));
    const league = await runLeague(ann, club);
    for (const [winner, loser] of [
      ["Kay", "Gus"],
      ["Kay", "Lee"],
      ["Gus", "Lee"],
    ])
      await league.play(winner, loser);
    const figures = async () =>
      JSON.stringify(await recordsOf(ann, club, league), (key, value) =>
        key === "active" ? undefined : value,
      );
    const before = await figures();
    await forget(ann, club.players.Gus);
    assert.equal(await figures(), before.replaceAll("Gus", "Former player 1"));
    assert.equal((await ann.get(kept.path)).title, "Gus wins");
    assert.equal((await forget(ann, club.players.Lee)).name, "Former player 2");
  });

  it("takes them out of running leagues, and voids what they have not played", async () => {
    const club = await foundClub(ann, { members: [bob], guests: ["Kay"] });
    const settings = { format: "round_robin" };
    const league = await runLeague(ann, club, { players: ["bob", "Kay"], settings });
    await league.start(1);
    await forget(bob, club.players.bob);
    assert.deepEqual(pluck(await league.fixtures(), "status"), ["void"]);
    const [entrant] = await ann.list(`${league.path}/entrants`);
    assert.ok(entrant.dropped_on);
    assert.deepEqual(await league.misfits(), []);
  });

  it("cannot be undone by any other change", async () => {
    const club = await foundClub(ann, { members: [bob], guests: ["Jon", "John", "Kay"] });
    const is = club.players;
    await merge(ann, is.Jon, is.John);
    await ann.refused(409, "player_merged", "POST", `/players/${is.Jon}/forget`);
    await forget(ann, is.John);
    for (const [method, path, body] of [
      ["PUT", `/players/${is.John}`, { name: "John" }],
      ["POST", `/players/${is.John}/restore`],
      ["POST", `/players/${is.John}/forget`],
      ["POST", `/players/${is.John}/merge`, { into: is.Kay }],
      ["POST", `/players/${is.Jon}/unmerge`, {}],
      ["POST", `${club.path}/claims`, { guest: is.John }],
    ])
      await ann.refused(409, "player_forgotten", method, path, body);
  });

  it("never leaves a club without an organiser", async () => {
    const club = await foundClub(bob, { members: [cat] });
    const is = club.players;
    await bob.refused(409, "last_organiser", "POST", `/players/${is.bob}/forget`);
    await bob.put(`/players/${is.cat}`, { name: "cat", role: "organiser" });
    const replies = await race(server, 2, (i) =>
      [bob, cat][i].send("POST", `/players/${[is.bob, is.cat][i]}/forget`),
    );
    assert.deepEqual(statusesOf(replies), [200, 409]);
  });
});

describe("deleting an account", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const PATH = "/account/delete";

  it("leaves a guest, with their battles and the lists as played", async () => {
    const dan = await signUp(server, "dan");
    const club = await foundClub(ann, { members: [dan], guests: ["Kay"] });
    const is = club.players;
    const army = await dan.create("/armies", legalArmy());
    await dan.create("/armies", { ...legalArmy(), name: "Never fielded" });
    const battle = await fileReport(dan, club, victory({ player: is.dan, army: army.id }, is.Kay));
    const before = await ann.act(`${battle.path}/confirm`);

    await dan.expect(204, "POST", PATH, { password: PASSWORD });
    await dan.expect(401, "GET", "/armies");
    await new Client(server).expect(401, "POST", "/session", credentials("dan"));
    assert.deepEqual(await ann.get(battle.path), before);
    assert.deepEqual(linesWith(server, /Never fielded/), []);

    const again = await signUp(server, "dan");
    const { code } = await ann.create(`${club.path}/invites`);
    const { player } = await again.act(`/invites/${code}/accept`);
    await merge(ann, is.dan, player);
    assert.equal((await again.list(`/battles?player=${player}`)).length, 1);
  });

  it("leaves a frozen list that was never played", async () => {
    const gil = await signUp(server, "gil");
    const club = await foundClub(ann, { members: [gil] });
    const league = await forceLeague(ann, club);
    await league.submit(gil, club.players.gil);
    await gil.expect(204, "POST", PATH, { password: PASSWORD });
    assert.equal((await ann.get(`${league.list(club.players.gil)}/army`)).name, "I Corps");
  });

  it("can take the name out of every club too, even one that was left", async () => {
    const stranger = new Client(server).with({ "idempotency-key": "sign up" });
    await stranger.create("/users", credentials("hezekiah"));
    const { token } = await stranger.create("/tokens", credentials("hezekiah"));
    const hez = new Client(server, { authorization: `Bearer ${token}` });
    hez.username = "hezekiah";
    await foundClub(ann, { members: [hez] });
    const left = await foundClub(ann, { members: [hez] });
    await hez.act(`/players/${left.players.hezekiah}/remove`);
    await hez.expect(204, "POST", PATH, { password: PASSWORD, forget: true });
    assert.deepEqual(linesWith(server, /hezekiah/i), []);
  });

  it("can be done for someone by the admin, with the admin's password", async () => {
    const fay = await signUp(server, "fay");
    assert.deepEqual(await ann.invalid("POST", PATH, { password: PASSWORD, user: MISSING }), [
      "/user",
    ]);
    await ann.expect(204, "POST", PATH, { password: PASSWORD, user: fay.user.id });
    await fay.expect(401, "GET", "/armies");
  });

  it("is refused without the password, to a club's last organiser, and to the admin", async () => {
    const eve = await signUp(server, "eve");
    await foundClub(ann, { members: [eve] });
    await foundClub(eve);
    await eve.refused(403, "wrong_password", "POST", PATH, { password: "a guess" });
    await assertStoresNothing(server, async () => {
      await eve.refused(409, "last_organiser", "POST", PATH, { password: PASSWORD });
      await ann.refused(409, "site_admin", "POST", PATH, { password: PASSWORD });
    });
  });
});
