// Two MacDuff battles that differ only in one side's orders must look the same to everyone else.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client } from "../support/client.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { openMacDuff } from "../support/macduff.js";
import { useServer } from "../support/server.js";
import { follow } from "../support/streams.js";

const [FIRST_BRIGADE, RESERVE, LEFT] = [0, 1, 2];
const [FUSILIERS, VOLUNTEERS] = [0, 2];

const BOLD = {
  first: [
    { group: RESERVE, steps: [{ kind: "deploy", place_name: "the orchard", turn: 1 }] },
    {
      group: FIRST_BRIGADE,
      steps: [
        { kind: "move", place_name: "the ridge" },
        { kind: "assault", place_name: "the mill", turn: 2 },
      ],
    },
  ],
  onActivation: [{ kind: "assault", place_name: "the ford", turn: 2 }],
  putRight: [{ kind: "move", place_name: "the chapel" }],
};
const IDLE = { first: [] };
const PLACES = ["the orchard", "the ridge", "the mill", "the ford", "the chapel"];

const withoutIdsAndTimes = (text) =>
  text
    .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "ID")
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME");

describe("secret orders", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");
  let club;
  before(async () => {
    club = await foundClub(cat, { members: [ann, bob], visibility: "public" });
  });

  /** Every reply that a client can get about the battle, as it came. */
  async function seenBy(client, battle) {
    const { seq } = await battle.table(client);
    const probes = [
      { type: "draw" },
      { type: "activate", details: { group: FIRST_BRIGADE, steps: BOLD.onActivation } },
      { type: "orders", side: 0, details: { orders: BOLD.first } },
    ];
    const exported = ["text", "ndjson"].map((format) => `/account?format=${format}`);
    const paths = ["", "/table", "/events", `/events/${seq}`, "/account?all=true", ...exported];
    const replies = await Promise.all([
      ...paths.map((path) => client.send("GET", battle.path + path)),
      ...probes.map((probe) =>
        client.send("POST", `${battle.path}/odds`, { after: seq, ...probe }),
      ),
    ]);
    assert.ok(replies.slice(0, paths.length).every(({ status }) => status === 200));
    // An ETag is a version, and then a digest of the body, ids and all.
    return replies.map(({ status, headers, bytes }) =>
      withoutIdsAndTimes(`${status} ${headers.etag?.split("-")[0]} ${bytes}`),
    );
  }

  /** Plays into turn 2. Gives what the opponent, the organiser and a stranger saw on the way. */
  async function play(orders, watchers) {
    const battle = await openMacDuff(club, ann, bob);
    await battle.start(ann, bob);
    const streams = await Promise.all(watchers.map((each) => follow(each, battle.events)));
    const seen = [];
    let last;
    for (const [client, ...event] of [
      [ann, "orders", { orders: orders.first }],
      [bob, "orders"],
      [bob, "draw", undefined, { faces: [1] }],
      [ann, "activate", { group: FIRST_BRIGADE, steps: BOLD.putRight }],
      [ann, "undo"],
      [ann, "activate", { group: FIRST_BRIGADE, steps: orders.onActivation }],
      [ann, "shoot", { unit: FUSILIERS, target: VOLUNTEERS, range: 4 }, { faces: [6, 5, 1] }],
      [bob, "react", { unit: VOLUNTEERS, how: "fall_back" }],
      [ann, "finish"],
      [ann, "overrule_order", { group: RESERVE, steps: orders.putRight }, { text: "A slip" }],
      [ann, "card", { colour: "black" }],
      [bob, "activate", { group: LEFT }],
      [bob, "finish"],
      [ann, "activate", { group: RESERVE }],
      [ann, "finish"],
    ]) {
      last = await battle.send(client, ...event);
      for (const watcher of watchers) seen.push(...(await seenBy(watcher, battle)));
    }
    for (const stream of streams) {
      await stream.reach(last.seq);
      await stream.close();
      seen.push(withoutIdsAndTimes(stream.text.replace(/^:.*\n\n/gm, "")));
    }
    return { battle, seen };
  }

  it("change nothing in the table, events, stream or export of anyone else", async () => {
    const watchers = [bob, cat, new Client(server)];
    const bold = await play(BOLD, watchers);
    const idle = await play(IDLE, watchers);
    assert.equal(bold.seen.length, idle.seen.length);
    bold.seen.forEach((reply, at) => assert.equal(reply, idle.seen[at]));

    const urgent = async ({ battle }) =>
      (await battle.table(ann)).sides[0].briefing.memos.filter((memo) => memo.urgent);
    assert.deepEqual(await urgent(idle), []);
    assert.deepEqual(await urgent(bold), [
      {
        group: FIRST_BRIGADE,
        text: "Due now: First Brigade is to assault the ford on turn 2 (09:15).",
        urgent: true,
      },
    ]);
  });

  it("are shown to all once the battle ends", async () => {
    const { battle } = await play(BOLD, []);
    const { seq } = await battle.send(bob, "end", { winner: 1 });
    for (const client of [bob, cat, new Client(server)]) {
      const stream = await follow(client, battle.events);
      await stream.reach(seq);
      await stream.close();
      const events = JSON.stringify(await client.list(battle.events));
      const account = await client.get(`${battle.path}/account?format=text`);
      for (const text of [stream.text, events, account])
        assert.deepEqual(
          PLACES.filter((place) => text.includes(place)),
          PLACES,
        );
    }
  });
});
