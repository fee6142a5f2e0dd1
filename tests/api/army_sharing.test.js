import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inputOf } from "../support/armies.js";
import { Client } from "../support/client.js";
import { foundClub, legalArmy, pluck, useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("a shared army", () => {
  const server = useServer();
  const [ann, owner, member, outsider] = useAccounts(server, "ann", "owner", "member", "outsider");
  const stranger = new Client(server);

  async function share(visibility, { withClub = visibility === "club" } = {}) {
    const club = await foundClub(ann, { members: [owner, member], visibility: "public" });
    const army = await owner.create("/armies", legalArmy());
    const path = `/armies/${army.id}`;
    const sharing = await owner.put(`${path}/sharing`, {
      visibility,
      club: withClub ? club.id : null,
    });
    return { club, army, path, sharing, link: `/shared-armies/${sharing.code}` };
  }

  async function assertHidden(reader, path) {
    for (const each of [path, `${path}/export`])
      await reader.refused(404, "not_found", "GET", each);
  }

  it("is read by the club's members, and by nobody else though the club is public", async () => {
    const { club, army, path } = await share("club");
    assert.deepEqual(await member.get(path), { ...army, own: false });
    assert.deepEqual(pluck(await member.list(`${club.path}/armies`), "player_name"), ["owner"]);
    await assertHidden(outsider, path);
    await outsider.refused(403, "members_only", "GET", `${club.path}/armies`);
  });

  it("is not shared again by a stale If-Match", async () => {
    const path = `${(await share("link")).path}/sharing`;
    const asSeen = async () =>
      owner.with({ "if-match": (await owner.send("GET", path)).headers.etag });
    const stale = await asSeen();
    await (await asSeen()).put(path, { visibility: "private" });
    await stale.refused(412, "stale", "PUT", path, { visibility: "link" });
  });

  it("is changed, and its past is read, by its owner alone", async () => {
    const { path } = await share("club");
    const calls = [
      ["PUT", "", legalArmy()],
      ["DELETE", ""],
      ["PUT", "/sharing", { visibility: "link" }],
      ["POST", "/restore", { revision: 1 }],
      ["POST", "/upgrade"],
      ...["/sharing", "/revisions", "/revisions/1", "/changes", "/upgrade"].map((tail) => [
        "GET",
        tail,
      ]),
    ];
    for (const reader of [member, ann])
      for (const [method, tail, body] of calls)
        await reader.refused(403, "owner_only", method, path + tail, body);
  });

  it("is copied by a reader as a private army of their own", async () => {
    const { army, path } = await share("club");
    const copy = `/armies/${(await member.create("/armies", inputOf(await member.get(path)))).id}`;
    await member.put(copy, legalArmy({ groups: [] }));
    assert.deepEqual(await owner.get(path), army);
    await assertHidden(owner, copy);
  });

  it("is hidden from a member who leaves", async () => {
    const { club, path } = await share("club");
    await member.act(`/players/${club.players.member}/remove`);
    await assertHidden(member, path);
  });

  it("leaves the club with its owner", async () => {
    const { club, path } = await share("club");
    await owner.act(`/players/${club.players.owner}/remove`);
    await assertHidden(member, path);
    assert.deepEqual(await member.list(`${club.path}/armies`), []);
  });

  it("needs a club of its owner's, named if they have several", async () => {
    const { path } = await share("private");
    await foundClub(owner);
    for (const club of [null, (await foundClub(ann)).id])
      await owner.refused(422, "which_club", "PUT", `${path}/sharing`, {
        visibility: "club",
        club,
      });
    const only = await foundClub(outsider);
    const { id } = await outsider.create("/armies", legalArmy());
    assert.equal(
      (await outsider.put(`/armies/${id}/sharing`, { visibility: "club" })).club,
      only.id,
    );
  });

  it("is read at its newest by anyone with the link, and not by its id", async () => {
    const { path, link, sharing } = await share("link");
    assert.ok(sharing.url.endsWith(sharing.code));
    await owner.put(path, { ...legalArmy(), name: "Renamed" });
    assert.equal((await stranger.get(link)).name, "Renamed");
    assert.match(await stranger.get(`${link}/export?format=text`), /^Renamed\nLegal/);
    await assertHidden(member, path);
  });

  it("can be with a club and by link at once", async () => {
    const { path, link } = await share("link", { withClub: true });
    assert.equal((await member.get(path)).id, (await stranger.get(link)).id);
  });

  it("keeps its link until that is withdrawn, and never has the same one again", async () => {
    const { path, link, sharing } = await share("link");
    const set = (visibility) => owner.put(`${path}/sharing`, { visibility });
    assert.deepEqual(await set("link"), sharing);
    await set("private");
    await assertHidden(stranger, link);
    await set("link");
    await assertHidden(stranger, link);
  });

  it("is gone for everyone when it is deleted", async () => {
    const { club, path, link } = await share("link", { withClub: true });
    await owner.delete(path);
    await assertHidden(stranger, link);
    await assertHidden(member, path);
    assert.deepEqual(await member.list(`${club.path}/armies`), []);
  });
});
