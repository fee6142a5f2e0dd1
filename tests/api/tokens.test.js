import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bearer, Client, logIn, signUp } from "../support/client.js";
import {
  assertNotStored,
  credentials,
  fileReport,
  foundClub,
  pluck,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("tokens", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const stranger = new Client(server);
  const personal = (more) => stranger.create("/tokens", credentials("ann", more));

  it("act as their account, and write by default", async () => {
    const { token, scope, club } = await personal();
    assert.deepEqual([scope, club], ["write", null]);
    assert.deepEqual(await bearer(server, token).get("/session"), {
      user: ann.user,
      csrf_token: null,
    });
  });

  it("need the password, even from someone who has a token", () =>
    ann.refused(401, "wrong_password", "POST", "/tokens", { username: "ann", password: "guess" }));

  it("are shown once", async () => {
    const { token, ...details } = await personal({ name: "My script" });
    assert.match(token, /^adj_[\w-]{32}$/);
    assert.deepEqual(await ann.get(`/tokens/${details.id}`), details);
    assert.deepEqual((await ann.list("/tokens"))[0], details);
  });

  it("are stored only as hashes", async () => {
    const forClub = await ann.create(`${(await foundClub(ann)).path}/tokens`);
    assertNotStored(server, (await personal()).token.slice(4), forClub.token.slice(4));
  });

  it("are listed without logins, clubs' tokens or other people's", async () => {
    const cat = await signUp(server, "cat");
    await logIn(server, "cat");
    await cat.create(`${(await foundClub(cat)).path}/tokens`, { name: "Website" });
    await stranger.create("/tokens", credentials("cat", { name: "Second" }));
    assert.deepEqual(pluck(await cat.list("/tokens"), "name"), ["Second", null]);
  });

  it("only read, if that is their scope", async () => {
    const club = await foundClub(ann);
    const reader = bearer(server, (await personal({ scope: "read" })).token);
    assert.equal((await reader.get(club.path)).role, "organiser");
    await reader.refused(403, "read_only", "PUT", club.path, { name: "Renamed" });
  });

  it("have no third scope", async () => {
    const body = credentials("ann", { scope: "admin" });
    assert.deepEqual(await stranger.invalid("POST", "/tokens", body), ["/scope"]);
  });

  it("stop working when revoked, even on public routes", async () => {
    const { id, token } = await personal();
    await ann.delete(`/tokens/${id}`);
    await bearer(server, token).refused(401, "bad_token", "GET", "/battles");
    await ann.refused(404, "not_found", "GET", `/tokens/${id}`);
  });

  it("are taken under the Bearer scheme in any case, and no other", async () => {
    const { token } = await personal();
    const sent = (authorization) => stranger.with({ authorization });
    assert.deepEqual((await sent(`bearer ${token}`).get("/session")).user, ann.user);
    for (const header of [token, `Basic ${token}`, "Bearer", `Bearer ${token}x`])
      await sent(header).refused(401, "bad_token", "GET", "/session");
  });

  it("show a club's website that club's battles, and no other private club's", async () => {
    const clubs = [];
    for (const title of ["Ours", "Theirs"]) {
      const club = await foundClub(ann, { guests: ["gus"] });
      await fileReport(ann, club, victory(club.players.ann, club.players.gus, { title }));
      clubs.push(club);
    }
    const { token, scope, club } = await ann.create(`${clubs[0].path}/tokens`);
    const website = bearer(server, token);
    assert.deepEqual([scope, club], ["read", clubs[0].id]);
    assert.deepEqual(pluck(await website.list("/battles"), "title"), ["Ours"]);
    await website.refused(404, "not_found", "GET", clubs[1].path);
  });

  it("of a club are revoked by an organiser, and not by a member", async () => {
    const club = await foundClub(ann, { members: [bob] });
    const { id, token } = await ann.create(`${club.path}/tokens`);
    await bob.refused(403, "organisers_only", "DELETE", `/tokens/${id}`);
    await ann.delete(`/tokens/${id}`);
    await bearer(server, token).refused(401, "bad_token", "GET", club.path);
  });
});
