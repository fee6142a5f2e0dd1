import assert from "node:assert/strict";
import { beforeEach, describe, it } from "node:test";
import { Client, logIn, PASSWORD, signUp } from "../support/client.js";
import {
  assertNotStored,
  credentials,
  race,
  statusesOf,
  useAccounts,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const NEW = " a brand new password ";
const CHANGE = { current_password: PASSWORD, password: NEW };

const wrongLogin = (server, username, password = "a wrong guess") =>
  new Client(server).refused(401, "wrong_password", "POST", "/session", { username, password });

async function guess(server, username, count) {
  for (let made = 0; made < count; made++) await wrongLogin(server, username);
}

describe("changing a password", () => {
  const server = useServer();

  it("leaves no login that overlapped it", async () => {
    const zed = await signUp(server, "zed");
    const [change, login] = await race(server, 2, (index) =>
      index
        ? new Client(server).send("POST", "/session", credentials("zed"))
        : zed.send("PUT", "/password", CHANGE),
    );
    assert.equal(change.status, 204);
    assert.ok([200, 401].includes(login.status));
    const sessions = `SELECT count(*) FROM tokens WHERE kind = 'session' AND account_id = '${zed.user.id}'`;
    assert.equal(sql(server.database, sessions), "0");
  });

  it("replaces the old one with the new, exactly as typed", async () => {
    await (await signUp(server, "ann")).expect(204, "PUT", "/password", CHANGE);
    await wrongLogin(server, "ann", PASSWORD);
    await wrongLogin(server, "ann", NEW.trim());
    await logIn(server, "ann", NEW);
  });

  it("needs the current one", async () => {
    const bob = await signUp(server, "bob");
    const body = { ...CHANGE, current_password: "a wrong guess" };
    const named = await bob.refused(403, "wrong_password", "PUT", "/password", body);
    assert.deepEqual(named, ["/current_password"]);
    await logIn(server, "bob");
  });

  it("ends other logins, and keeps this one and the tokens", async () => {
    const script = await signUp(server, "cat");
    const [here, there] = [await logIn(server, "cat"), await logIn(server, "cat")];
    await here.expect(204, "PUT", "/password", CHANGE);
    assert.equal((await there.get("/session")).user, null);
    for (const kept of [here, script])
      assert.deepEqual((await kept.get("/session")).user, script.user);
  });
});

describe("a reset link", () => {
  const server = useServer("--public-url", "https://club.example");
  const [admin] = useAccounts(server, "admin");
  const stranger = new Client(server);
  const linkFor = ({ user }) => admin.act(`/users/${user.id}/reset-link`);
  const reset = ({ code }) => stranger.act("/password/reset", { code, password: NEW });
  const spent = ({ code }) =>
    stranger.refused(422, "link_spent", "POST", "/password/reset", { code, password: NEW });

  it("keeps its code after the #, and out of the database", async () => {
    const { url, code } = await linkFor(admin);
    assert.equal(url, `https://club.example/reset#${code}`);
    assertNotStored(server, code);
  });

  it("sets the password, and ends every login and token", async () => {
    const ann = await signUp(server, "ann");
    const browser = await logIn(server, "ann");
    assert.deepEqual(await reset(await linkFor(ann)), ann.user);
    await ann.refused(401, "bad_token", "GET", "/session");
    assert.equal((await browser.get("/session")).user, null);
    await wrongLogin(server, "ann", PASSWORD);
    await logIn(server, "ann", NEW);
  });

  it("works once, even for two at once", async () => {
    const { code } = await linkFor(await signUp(server, "bob"));
    const uses = await race(server, 2, () =>
      stranger.send("POST", "/password/reset", { code, password: NEW }),
    );
    assert.deepEqual(statusesOf(uses), [200, 422]);
  });

  it("is not spent on a password that is too short", async () => {
    const { code } = await linkFor(await signUp(server, "cat"));
    const named = await stranger.invalid("POST", "/password/reset", { code, password: "short" });
    assert.deepEqual(named, ["/password"]);
    await reset({ code });
  });

  it("is replaced by a newer one", async () => {
    const dan = await signUp(server, "dan");
    const [older, newer] = [await linkFor(dan), await linkFor(dan)];
    assert.deepEqual(await spent(older), ["/code"]);
    await reset(newer);
  });

  it("lasts 48 hours", async () => {
    const eve = await signUp(server, "eve");
    const age = (hours) =>
      sql(server.database, `UPDATE reset_links SET expires_at = expires_at - interval '${hours}h'`);
    const late = await linkFor(eve);
    age(48);
    await spent(late);
    const timely = await linkFor(eve);
    age(47);
    await reset(timely);
  });

  it("is cancelled by a change of password", async () => {
    const fay = await signUp(server, "fay");
    const link = await linkFor(fay);
    await fay.expect(204, "PUT", "/password", CHANGE);
    await spent(link);
  });

  it("lets in someone who had locked themselves out", async () => {
    const link = await linkFor(await signUp(server, "gus"));
    await guess(server, "gus", 10);
    await reset(link);
    await logIn(server, "gus", NEW);
  });
});

describe("limits on guessing", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann", "bob");
  const stranger = new Client(server);
  const limited = (username, path = "/session", client = stranger) =>
    client.refused(429, "too_many_attempts", "POST", path, credentials(username));
  const setCount = (subject, count) =>
    sql(
      server.database,
      `UPDATE attempts SET count = ${count} WHERE subject_hash = sha256('${subject}')`,
    );
  beforeEach(() => sql(server.database, "DELETE FROM attempts"));

  it("refuse even the right password after ten wrong ones, on every route", async () => {
    await guess(server, "ann", 10);
    await limited("ann");
    await limited("ANN", "/tokens");
    await ann.refused(429, "too_many_attempts", "PUT", "/password", CHANGE);
    await logIn(server, "bob");
  });

  it("treat an unknown username like a real one", async () => {
    await guess(server, "nobody", 10);
    await limited("nobody");
  });

  it("are not escaped by claiming another address", async () => {
    await guess(server, "ann", 10);
    await limited("ann", "/session", stranger.with({ "x-forwarded-for": "203.0.113.9" }));
  });

  it("count wrong passwords given to change a password", async () => {
    await guess(server, "ann", 9);
    const body = { ...CHANGE, current_password: "a wrong guess" };
    await ann.refused(403, "wrong_password", "PUT", "/password", body);
    await limited("ann");
  });

  it("say how long to wait, and end after a quarter of an hour", async () => {
    await guess(server, "ann", 10);
    const { headers, body } = await stranger.send("POST", "/session", credentials("ann"));
    const minutes = Math.ceil(headers["retry-after"] / 60);
    assert.equal(
      body.detail,
      `There have been too many attempts. Try again in ${minutes} minutes.`,
    );
    sql(server.database, "UPDATE attempts SET expires_at = expires_at - interval '15 minutes'");
    await logIn(server, "ann");
  });

  it("start again after a good login", async () => {
    await guess(server, "ann", 9);
    await logIn(server, "ann");
    await guess(server, "ann", 10);
  });

  it("stop the hundred and first guess at a username, from anywhere", async () => {
    await guess(server, "ann", 1);
    setCount("username ann", 99);
    await guess(server, "ann", 1);
    await limited("ann");
    await logIn(server, "bob");
  });

  it("stop an address after 300 guesses, at any usernames", async () => {
    await guess(server, "ann", 1);
    setCount("address 127.0.0.1", 299);
    await guess(server, "nobody", 1);
    await limited("bob");
  });

  it("do not store a password that was typed as the username", async () => {
    await guess(server, "my secret words", 1);
    assertNotStored(server, "my secret words");
  });
});

describe("--rate-limit off", () => {
  const server = useServer("--rate-limit", "off");
  useAccounts(server, "ann");

  it("counts nothing, and refuses no one", async () => {
    await guess(server, "ann", 12);
    await logIn(server, "ann");
    assert.equal(sql(server.database, "SELECT count(*) FROM attempts"), "0");
  });
});
