import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bearer, Client } from "../support/client.js";
import { assertNotStored, foundClub, pluck, useAccounts, written } from "../support/fixtures.js";
import { runLeague } from "../support/leagues.js";
import { useServer } from "../support/server.js";

const eventsIn = (text) =>
  [...text.replaceAll("\r\n ", "").matchAll(/BEGIN:VEVENT\r\n(.*?)\r\nEND:VEVENT/gs)].map(
    ([, lines]) => Object.fromEntries(lines.split("\r\n").map((line) => line.split(/:(.*)/))),
  );

describe("calendars", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const stranger = new Client(server);

  async function season() {
    const guests = ["c", "d", "idle"];
    const club = await foundClub(ann, { members: [bob], guests, time_zone: "Europe/London" });
    const league = await runLeague(ann, club, {
      name: "Guns, drums",
      players: ["ann", "bob", "c", "d"],
      settings: { format: "round_robin", deadline_time: "21:30" },
    });
    const rounds = [{ ends_on: "2031-03-25" }, { ends_on: "2031-04-01" }];
    await ann.put(`${league.path}/schedule`, { rounds });
    return { club, league, fixtures: await league.start(1) };
  }

  it("keep the local hour and each event's identity when deadlines cross a clock change", async () => {
    const { league } = await season();
    const read = async () => eventsIn(await bob.get(`${league.path}/calendar`));
    const before = await read();
    assert.deepEqual(pluck(before, "DTSTART"), [
      ...Array(3).fill("20310325T213000Z"),
      "20310401T203000Z",
    ]);
    assert.equal(before[0].SUMMARY, "Guns\\, drums: round 1 ends");
    assert.equal(new Set(pluck(before, "UID")).size, 4);

    await ann.act(`${league.path}/schedule/shift`, { days: 7 });
    const after = await read();
    assert.deepEqual(pluck(after, "UID"), pluck(before, "UID"));
    assert.equal(after[1].DTSTART, "20310401T203000Z");
    assert.ok(after.every((event, index) => +event.SEQUENCE > +before[index].SEQUENCE));
  });

  it("give a player their own games, and cancel one that is called off", async () => {
    const { club, fixtures } = await season();
    const read = async (name) => eventsIn(await ann.get(`/players/${club.players[name]}/calendar`));
    const his = fixtures.find(({ names }) => names.includes("c"));
    const [, game, ...rest] = await read("c");
    assert.deepEqual([game.SUMMARY, rest.length], [`Due: ${his.names.join(" against ")}`, 1]);
    assert.deepEqual(await read("idle"), []);

    await ann.act(`${his.path}/settle`, { outcome: "void" });
    const [, off] = await read("c");
    assert.deepEqual([off.UID, off.STATUS], [game.UID, "CANCELLED"]);
    assert.ok(+off.SEQUENCE > +game.SEQUENCE);
  });

  it("open to a secret link, until it is revoked or its owner leaves", async () => {
    const { club, league } = await season();
    const links = `${club.path}/calendar-links`;
    const whole = await bob.create(links, { campaign: league.id });
    const own = await bob.create(links);
    const follow = ({ url }) => stranger.send("GET", new URL(url).pathname);
    const from = server.output.length;
    assert.equal(eventsIn((await follow(whole)).body).length, 4);
    assert.equal(eventsIn((await follow(own)).body).length, 3);
    await written(server, /GET \S+calendars\/\S+ 200/, from);
    assert.ok(!server.output.includes(whole.code));
    assertNotStored(server, whole.code);
    await bearer(server, whole.code).expect(401, "GET", club.path);

    await bob.delete(`${links}/${whole.id}`);
    assert.deepEqual(pluck(await bob.list(links), "id"), [own.id]);
    assert.equal((await follow(whole)).status, 404);
    await ann.act(`/players/${club.players.bob}/remove`);
    assert.equal((await follow(own)).status, 404);
    await bob.act(`/invites/${(await ann.create(`${club.path}/invites`)).code}/accept`);
    assert.deepEqual(await bob.list(links), []);
    assert.equal((await follow(own)).status, 404);
  });

  it("have links only to the club's own leagues, and only twenty each", async () => {
    const { league } = await season();
    const links = `${(await foundClub(bob)).path}/calendar-links`;
    assert.deepEqual(await bob.invalid("POST", links, { campaign: league.id }), ["/campaign"]);
    for (let made = 0; made < 20; made++) await bob.create(links);
    await bob.refused(409, "too_many_links", "POST", links, {});
  });
});
