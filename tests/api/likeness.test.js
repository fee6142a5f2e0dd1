import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  fileReport,
  foundClub,
  reportOf,
  side,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("a second report of one game", () => {
  const server = useServer();
  const [olga, anna, boris] = useAccounts(server, "Olga", "Anna", "Boris");

  async function setUp() {
    const club = await foundClub(olga, { members: [anna, boris], guests: ["Gus"] });
    const answers = async (client, report) =>
      (await client.act(`${club.path}/battles/check`, report)).matches.map(
        ({ own, agrees, answer }) =>
          `${own ? "own " : ""}${agrees ? "agrees" : "differs"} ${answer}`,
      );
    return { club, answers, ...club.players };
  }
  const scored = (result, player, score) => ({ ...side(result, player), score });

  it("is to confirm the first if they agree, and to dispute it if not", async () => {
    const { club, answers, Anna, Boris } = await setUp();
    const first = reportOf([scored("win", Anna, 12), scored("loss", Boris, 4)]);
    const { path } = await fileReport(anna, club, first);
    const his = (score) => reportOf([scored("loss", Boris, score), side("win", Anna)]);
    assert.deepEqual(await answers(boris, his(4)), ["agrees confirm"]);
    assert.deepEqual(await answers(boris, his(5)), ["differs dispute"]);
    assert.deepEqual(await answers(boris, victory(Boris, Anna)), ["differs dispute"]);
    assert.deepEqual(await answers(anna, first), ["own agrees null"]);
    await boris.act(`${path}/confirm`);
    assert.deepEqual(await answers(boris, his(4)), ["agrees null"]);
    await olga.act(`${path}/void`);
    assert.deepEqual(await answers(boris, his(4)), []);
  });

  it("is to give the first its result, if it has none", async () => {
    const { club, answers, Anna, Boris } = await setUp();
    await fileReport(anna, club, reportOf([side(null, Anna), side(null, Boris)]));
    assert.deepEqual(await answers(boris, victory(Boris, Anna)), ["differs correct"]);
  });

  it("differs if the allies do", async () => {
    const { club, answers, Anna, Boris, Gus, Olga } = await setUp();
    const drawn = (...sides) => reportOf(sides.map((players) => side("draw", ...players)));
    await fileReport(anna, club, drawn([Anna, Gus], [Boris, Olga]));
    assert.deepEqual(await answers(boris, drawn([Olga, Boris], [Gus, Anna])), ["agrees confirm"]);
    assert.deepEqual(await answers(boris, drawn([Boris, Gus], [Anna, Olga])), ["differs dispute"]);
    assert.deepEqual(await answers(boris, drawn([Boris], [Anna])), []);
  });

  it("must have the same club, players and game, within five days", async () => {
    const { club, answers, Anna, Boris, Gus } = await setUp();
    const on = (day, more) => victory(Anna, Boris, { played_on: `2026-03-${day}`, ...more });
    await fileReport(anna, club, on(16));
    for (const like of [on(11), on(21), on(16, { game: "Book of War" })])
      assert.equal((await answers(boris, like)).length, 1);
    const other = victory(Anna, Gus, { played_on: "2026-03-16" });
    for (const unlike of [on(10), on(22), on(16, { game: "Chess" }), other])
      assert.deepEqual(await answers(boris, unlike), []);
    assert.deepEqual(await (await setUp()).answers(boris, on(16)), []);
  });

  it("is still stored if it is sent", async () => {
    const { club, answers, Anna, Boris } = await setUp();
    for (const client of [anna, boris]) await fileReport(client, club, victory(Anna, Boris));
    assert.equal((await answers(olga, victory(Anna, Boris))).length, 2);
  });
});
