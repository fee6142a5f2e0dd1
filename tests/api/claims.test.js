import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  fileReport,
  foundClub,
  MISSING,
  pluck,
  race,
  statusesOf,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { logOf, unmerge } from "../support/people.js";
import { useServer } from "../support/server.js";

describe("a claim on a guest's record", () => {
  const server = useServer();
  const [ann, bob, cat] = useAccounts(server, "ann", "bob", "cat");

  async function newClub(guests = ["Rob", "Kay"]) {
    const club = await foundClub(ann, { members: [bob, cat], guests });
    const is = club.players;
    const claims = `${club.path}/claims`;
    async function claim(member, name) {
      const made = await member.create(claims, { guest: is[name] });
      return { ...made, path: `${claims}/${made.id}` };
    }
    return { club, is, claims, claim };
  }

  it("changes nothing until it is granted, and then others on that guest lapse", async () => {
    const { club, is, claims, claim } = await newClub();
    await fileReport(ann, club, victory(is.Rob, is.Kay));
    const bobs = await claim(bob, "Rob");
    await claim(cat, "Rob");
    assert.deepEqual([bobs.claimant_name, bobs.guest_name, bobs.played], ["bob", "Rob", 1]);
    assert.deepEqual(pluck(await ann.list(claims), "claimant_name"), ["bob", "cat"]);
    assert.deepEqual(pluck(await cat.list(claims), "claimant_name"), ["cat"]);
    const played = async () => (await bob.list(`/battles?player=${is.bob}`)).length;
    assert.equal(await played(), 0);

    await ann.act(`${bobs.path}/grant`, { reason: "I was there" });
    assert.equal(await played(), 1);
    assert.deepEqual(await ann.list(claims), []);
    await unmerge(ann, is.Rob);
    assert.equal(await played(), 0);
    assert.deepEqual(logOf(server, club), ["grant_claim bob Rob I was there", "unmerge bob Rob"]);
  });

  it("can be refused, withdrawn, or lost by leaving, and is made only once", async () => {
    const { club, is, claims, claim } = await newClub();
    const first = await claim(bob, "Rob");
    assert.equal((await claim(bob, "Rob")).id, first.id);
    await ann.expect(204, "POST", `${first.path}/refuse`, {});
    await ann.expect(404, "POST", `${first.path}/grant`, {});
    await bob.delete((await claim(bob, "Kay")).path);
    await claim(cat, "Kay");
    await cat.act(`/players/${is.cat}/remove`);
    assert.deepEqual(await ann.list(claims), []);
    assert.deepEqual(logOf(server, club), ["refuse_claim bob Rob"]);
  });

  it("is granted to only one of two claimants at once", async () => {
    const { claim } = await newClub();
    const made = [await claim(bob, "Rob"), await claim(cat, "Rob")];
    const replies = await race(server, 2, (i) => ann.send("POST", `${made[i].path}/grant`, {}));
    assert.deepEqual(statusesOf(replies), [200, 404]);
  });

  it("is refused if the two have met, before or since it was made", async () => {
    const { club, is, claims, claim } = await newClub();
    const made = await claim(bob, "Rob");
    await fileReport(ann, club, victory(is.bob, is.Rob));
    await ann.refused(409, "players_met", "POST", `${made.path}/grant`, {});
    await bob.delete(made.path);
    await bob.refused(409, "players_met", "POST", claims, { guest: is.Rob });
  });

  it("by an organiser needs another to grant it, while there is one", async () => {
    const { is, claim } = await newClub();
    await ann.act(`${(await claim(ann, "Rob")).path}/grant`);
    await ann.put(`/players/${is.cat}`, { name: "cat", role: "organiser" });
    const { path } = await claim(ann, "Kay");
    await ann.refused(403, "needs_organiser", "POST", `${path}/grant`, {});
    await ann.refused(403, "needs_organiser", "POST", `/players/${is.Kay}/merge`, { into: is.ann });
    await cat.act(`${path}/grant`);
  });

  it("must name a guest of this club, and only ten may wait", async () => {
    const names = times(11, (index) => `Guest ${index}`);
    const [{ is, claims, claim }, other] = [await newClub(names), await newClub()];
    for (const guest of [is.cat, other.is.Rob, MISSING])
      assert.deepEqual(await bob.invalid("POST", claims, { guest }), ["/guest"]);
    for (const name of names.slice(1)) await claim(bob, name);
    await bob.refused(409, "too_many_claims", "POST", claims, { guest: is[names[0]] });
  });
});
