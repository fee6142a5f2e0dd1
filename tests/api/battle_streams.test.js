import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Client, bearer, exchange, logIn } from "../support/client.js";
import { credentials, foundClub, startLeague } from "../support/fixtures.js";
import { times, useAccounts, walk } from "../support/fixtures.js";
import { openBattle } from "../support/logs.js";
import { useServer } from "../support/server.js";
import { EVENT_STREAM, follow } from "../support/streams.js";

const upTo = (last, first = 1) => times(last - first + 1, (index) => first + index);

describe("a battle's stream", () => {
  const server = useServer();
  const [ann, bob, cat, dan] = useAccounts(server, "ann", "bob", "cat", "dan");
  const stranger = new Client(server);
  let club;
  before(async () => {
    club = await foundClub(ann, { members: [bob, cat, dan], visibility: "public" });
  });

  const newBattle = (where = club) =>
    openBattle(bob, where, "Chess", [where.players.bob, where.players.cat]);
  const privateClub = () => foundClub(ann, { members: [bob, cat, dan], visibility: "private" });
  async function note(battle, seqs, text = "Onward") {
    for (const seq of seqs) await bob.create(battle.events, { after: seq - 1, type: "note", text });
  }

  it("opens at once, though the log is empty, and asks proxies not to hold it back", async () => {
    const stream = await follow(stranger, (await newBattle()).events);
    assert.equal(stream.text, "retry: 1000\n: open\n\n");
    const { headers } = stream.response;
    assert.equal(headers["content-type"], "text/event-stream");
    assert.equal(headers["cache-control"], "no-store, no-transform");
    assert.equal(headers["transfer-encoding"], "chunked");
    assert.equal(headers["x-accel-buffering"], "no");
    assert.equal(headers["access-control-allow-origin"], "*");
    await stream.close();
  });

  it("gives players and spectators what the list gives, and nothing of other battles", async () => {
    const [battle, other] = [await newBattle(), await newBattle()];
    const readers = [cat, await logIn(server, "bob"), dan, stranger];
    const streams = await Promise.all(readers.map((reader) => follow(reader, battle.events)));
    await note(other, upTo(3), "Elsewhere");
    await note(battle, [1], "Two lines\n\nid: 9\ndata: Żelazna");
    await battle.send(cat, "roll", undefined, { dice: "3d6" });
    for (const [index, stream] of streams.entries()) {
      assert.deepEqual(await stream.reach(2), await readers[index].list(battle.events));
      await stream.close();
    }
  });

  it("starts from Last-Event-ID, or else from `after`", async () => {
    const battle = await newBattle();
    await note(battle, upTo(4));
    for (const [query, lastId, first] of [
      ["", undefined, 1],
      ["", 2, 3],
      ["?after=1", undefined, 2],
      ["?after=1", "", 2],
      ["?after=1", 3, 4],
      ["?after=3", 0, 1],
    ]) {
      const stream = await follow(cat, battle.events + query, lastId);
      await stream.reach(4);
      assert.deepEqual(stream.seqs, upTo(4, first));
      await stream.close();
    }
  });

  it("refuses a Last-Event-ID that it cannot have given", async () => {
    const { events } = await newBattle();
    for (const id of ["-1", "1.5", "two", "4294967297"]) {
      const asking = cat.with({ ...EVENT_STREAM, "last-event-id": id });
      assert.deepEqual(await asking.badQuery(events), ["Last-Event-ID"]);
    }
  });

  it("misses and doubles nothing for a crowd that keeps dropping and resuming", async () => {
    const LAST = 60;
    const battle = await newBattle();
    async function keepResuming(reader, stride) {
      const seen = [];
      while (seen.length < LAST) {
        const stream = await follow(reader, battle.events, seen.at(-1));
        await stream.reach(Math.min(LAST, seen.length + stride));
        await stream.close();
        seen.push(...stream.seqs);
      }
      return seen;
    }
    const readers = [cat, dan, stranger].flatMap((reader) =>
      [3, 7, LAST, LAST, LAST].map((stride) => keepResuming(reader, stride)),
    );
    await note(battle, upTo(LAST));
    for (const seen of await Promise.all(readers)) assert.deepEqual(seen, upTo(LAST));
  });

  it("sends a backlog of many batches, whether of small events or large", async () => {
    const battle = await newBattle();
    await note(battle, upTo(100));
    await note(battle, upTo(140, 101), "⚔".repeat(1000));
    const stream = await follow(stranger, battle.events);
    assert.deepEqual(await stream.reach(140), await walk(stranger, battle.events, 200));
    assert.doesNotMatch(stream.text, /^:$/m, "it waited for a heartbeat");
    await stream.close();
  });

  it("answers HEAD with the headers alone", async () => {
    const { events } = await newBattle();
    const head = await exchange(`${server.url}/api/v1${events}`, {
      method: "HEAD",
      headers: EVENT_STREAM,
    });
    assert.deepEqual(
      [head.status, head.headers["content-type"], head.bytes.length],
      [200, "text/event-stream", 0],
    );
  });

  it("is refused to those who cannot see the club", async () => {
    const { events } = await newBattle(await privateClub());
    await stranger.with(EVENT_STREAM).refused(404, "not_found", "GET", events);
    await bearer(server, "wrong").with(EVENT_STREAM).refused(401, "bad_token", "GET", events);
  });

  describe("ends, with nothing more,", () => {
    /** A player's stream beside it shows that the event was there to be had. */
    async function assertCutOff(battle, reader, withdraw) {
      await note(battle, [1]);
      const [stream, player] = [
        await follow(reader, battle.events),
        await follow(cat, battle.events),
      ];
      await stream.reach(1);
      await withdraw();
      await note(battle, [2]);
      assert.equal(await stream.ended, true);
      assert.deepEqual(stream.seqs, [1]);
      await player.reach(2);
      await player.close();
    }

    it("when its token is revoked, though the same account has another", async () => {
      const battle = await newBattle();
      const { id, token } = await stranger.create("/tokens", credentials("cat"));
      await assertCutOff(battle, bearer(server, token), () => cat.delete(`/tokens/${id}`));
    });

    it("when its login ends", async () => {
      const browser = await logIn(server, "dan");
      await assertCutOff(await newBattle(), browser, () => browser.delete("/session"));
    });

    it("when its member leaves a private club", async () => {
      const closed = await privateClub();
      await assertCutOff(await newBattle(closed), dan, () =>
        dan.act(`/players/${closed.players.dan}/remove`),
      );
    });

    it("when its club turns private", async () => {
      const open = await foundClub(ann, { members: [bob, cat], visibility: "public" });
      const close = () => ann.put(open.path, { name: open.name, visibility: "private" });
      await assertCutOff(await newBattle(open), stranger, close);
    });

    it("when the battle starts with lists that its league hides", async () => {
      const league = await startLeague(ann, club, { settings: { lists: "hidden" } });
      const players = [club.players.bob, club.players.cat];
      const battle = await openBattle(bob, club, league.game, players, { campaign: league.id });
      const [stream, player] = [await follow(dan, battle.events), await follow(cat, battle.events)];
      await battle.send(bob, "start", { simple: true });
      await stream.reach(1);
      await battle.send(cat, "agree");
      assert.equal(await stream.ended, true);
      assert.deepEqual(stream.seqs, [1]);
      await dan.with(EVENT_STREAM).refused(403, "lists_hidden", "GET", battle.events);
      await player.reach(2);
      await player.close();
    });
  });
});
