import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { bearer, Client, logIn } from "../support/client.js";
import {
  assertNotStored,
  assertStoresNothing,
  credentials,
  useAccounts,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const FLAGS = ["Path=/", "Max-Age=7776000", "HttpOnly", "SameSite=Lax"];
const NOBODY = { user: null, csrf_token: null };
const CLUB = { name: "Tin Soldiers" };

async function cookieFlags(server, headers) {
  const reply = await new Client(server, headers).send("POST", "/session", credentials("ann"));
  return reply.headers["set-cookie"][0].split("; ").slice(1);
}

describe("the login cookie", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const stranger = new Client(server);
  const forged = (client) => client.refused(403, "csrf", "POST", "/clubs", CLUB);
  const secretOf = (browser) => browser.headers.cookie.split("=")[1];

  it("is HttpOnly and SameSite, and not Secure over plain http", async () => {
    assert.deepEqual(await cookieFlags(server, {}), FLAGS);
    const hall = { host: "hall.test:8080", origin: "http://hall.test:8080" };
    assert.deepEqual(await cookieFlags(server, hall), FLAGS);
  });

  it("is Secure behind a proxy that speaks TLS", async () => {
    const page = { host: "club.example", origin: "https://club.example" };
    for (const headers of [page, { "x-forwarded-proto": "https" }])
      assert.deepEqual(await cookieFlags(server, headers), [...FLAGS, "Secure"]);
  });

  it("tells a page who is logged in, among other cookies", async () => {
    const { cookie, "x-csrf-token": csrf_token } = (await logIn(server, "ANN")).headers;
    const browser = stranger.with({ cookie: `theme=dark; ${cookie}; last=1` });
    assert.deepEqual(await browser.get("/session"), { user: ann.user, csrf_token });
    assert.deepEqual(await stranger.get("/session"), NOBODY);
  });

  it("is refused alike for a wrong password and an unknown username", async () => {
    const wrong = await stranger.send("POST", "/session", { username: "ann", password: "guess" });
    const unknown = await stranger.send("POST", "/session", credentials("nobody"));
    assert.deepEqual([wrong.status, wrong.body.code], [401, "wrong_password"]);
    assert.equal(wrong.headers["set-cookie"], undefined);
    assert.deepEqual(unknown.body, wrong.body);
  });

  it("is stored only as a hash", async () => {
    const browser = await logIn(server, "ann");
    assertNotStored(server, secretOf(browser), browser.headers["x-csrf-token"]);
  });

  it("writes from the site's own page", async () => {
    const page = (await logIn(server, "ann")).with({ origin: server.url });
    assert.equal((await page.create("/clubs", CLUB)).role, "organiser");
  });

  it("does not write without its own CSRF token", async () => {
    const { cookie } = (await logIn(server, "ann")).headers;
    const other = await logIn(server, "ann");
    await assertStoresNothing(server, async () => {
      await forged(stranger.with({ cookie }));
      await forged(stranger.with({ cookie, "x-csrf-token": "" }));
      await forged(other.with({ cookie }));
    });
  });

  it("does not write from another origin, even with the CSRF token", async () => {
    const browser = await logIn(server, "ann");
    const origins = ["http://elsewhere.example", "null", "http://127.0.0.1:1", `${server.url}.x`];
    await assertStoresNothing(server, async () => {
      for (const origin of origins) await forged(browser.with({ origin }));
    });
  });

  it("is not given to another site's page", () =>
    stranger
      .with({ origin: "http://elsewhere.example" })
      .refused(403, "csrf", "POST", "/session", credentials("ann")));

  it("does not stand in for a bad token", async () => {
    const browser = (await logIn(server, "ann")).with({ authorization: "Bearer junk" });
    await browser.refused(401, "bad_token", "POST", "/clubs", CLUB);
  });

  it("is not a token, and a token is not a cookie", async () => {
    const browser = await logIn(server, "ann");
    await bearer(server, secretOf(browser)).refused(401, "bad_token", "GET", "/session");
    const { token } = await stranger.create("/tokens", credentials("ann"));
    const cookie = browser.headers.cookie.replace(secretOf(browser), token);
    assert.deepEqual(await stranger.with({ cookie }).get("/session"), NOBODY);
  });

  it("is cleared and made useless by logging out, which leaves other logins", async () => {
    const [phone, laptop] = [await logIn(server, "ann"), await logIn(server, "ann")];
    const reply = await phone.send("DELETE", "/session");
    assert.match(reply.headers["set-cookie"][0], /^\w+=; Path=\/; Max-Age=0;/);
    assert.deepEqual(await phone.get("/session"), NOBODY);
    assert.deepEqual((await laptop.get("/session")).user, ann.user);
  });

  it("stops working when it expires", async () => {
    const browser = await logIn(server, "ann");
    sql(server.database, "UPDATE tokens SET expires_at = now() WHERE kind = 'session'");
    await browser.refused(401, "login_needed", "GET", "/armies");
  });
});

describe("the login cookie of a site whose public URL is https", () => {
  const server = useServer("--public-url", "https://club.example");
  useAccounts(server, "ann");

  it("is Secure through a proxy that rewrites Host", async () => {
    const flags = await cookieFlags(server, { origin: "https://club.example" });
    assert.deepEqual(flags, [...FLAGS, "Secure"]);
  });

  it("is not Secure for a page that came straight over http", async () => {
    assert.deepEqual(await cookieFlags(server, { origin: server.url }), FLAGS);
  });
});
