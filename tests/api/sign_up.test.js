import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Client, PASSWORD, signUp, visit } from "../support/client.js";
import {
  assertNotStored,
  assertStoresNothing,
  credentials,
  foundClub,
  pluck,
  race,
  statusesOf,
  useAccounts,
} from "../support/fixtures.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const PROXIED = { "x-forwarded-for": "203.0.113.9" };
const setupCodeOf = (server) => /set-up code (\S+)/.exec(server.output)[1];

describe("a site with no admin", () => {
  const server = useServer();
  const stranger = new Client(server);
  const refuse = (client, body) => client.refused(403, "setup_code_needed", "POST", "/users", body);

  it("says who needs the set-up code", async () => {
    const near = await stranger.get("/site");
    const far = await stranger.with(PROXIED).get("/site");
    assert.deepEqual([near.needs_admin, near.needs_setup_code], [true, false]);
    assert.deepEqual([far.needs_admin, far.needs_setup_code], [true, true]);
  });

  for (const header of ["Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP"])
    it(`does not take a request with ${header} for a local one`, () =>
      assertStoresNothing(server, async () => {
        const proxied = stranger.with({ [header]: "127.0.0.1" });
        assert.deepEqual(await refuse(proxied, credentials("eve")), ["/setup_code"]);
      }));

  it("refuses a wrong set-up code", () =>
    refuse(stranger.with(PROXIED), credentials("eve", { setup_code: "AAAA-AAAA-AAAA" })));

  it("does not let another site's page make the admin", () =>
    stranger
      .with({ origin: "http://elsewhere.example" })
      .refused(403, "csrf", "POST", "/users", credentials("eve")));

  it("does not store the set-up code", () => {
    const code = setupCodeOf(server);
    assertNotStored(server, code, code.replaceAll("-", ""));
  });
});

describe("the set-up code", () => {
  const server = useServer();
  const remote = new Client(server, PROXIED);

  it("makes one admin from afar, however it is typed", async () => {
    const setup_code = setupCodeOf(server).toLowerCase().replaceAll("-", " ");
    const first = await remote.create("/users", credentials("ann", { setup_code }));
    const second = await remote.create("/users", credentials("bob", { setup_code }));
    assert.deepEqual([first.admin, second.admin], [true, false]);
    assert.equal((await remote.get("/site")).needs_admin, false);
  });
});

describe("two first accounts made at once", () => {
  const server = useServer();
  const stranger = new Client(server);

  it("have one admin between them", async () => {
    const made = await race(server, 2, (index) =>
      stranger.create("/users", credentials(`user${index}`)),
    );
    assert.deepEqual(pluck(made, "admin").sort(), [false, true]);
  });
});

describe("open sign-up", () => {
  const server = useServer();
  const [admin] = useAccounts(server, "Żaneta");
  const stranger = new Client(server);

  it("makes the first account the admin, and no later one", async () => {
    const later = await stranger.with(PROXIED).create("/users", credentials("bob"));
    assert.deepEqual([admin.user.admin, later.admin], [true, false]);
  });

  it("refuses a username that differs only in case or composition", () =>
    assertStoresNothing(server, async () => {
      for (const name of ["żANETA", "Z\u0307aneta", " Żaneta "])
        assert.deepEqual(
          await stranger.refused(409, "username_taken", "POST", "/users", credentials(name)),
          ["/username"],
        );
    }));

  it("gives a username to one of two who ask at once", async () => {
    const tries = await race(server, 2, () =>
      stranger.send("POST", "/users", credentials("popular")),
    );
    assert.deepEqual(statusesOf(tries), [201, 409]);
  });

  it("names a blank username and a short password", async () => {
    const body = { username: " ", password: "7 chars" };
    assert.deepEqual(await stranger.invalid("POST", "/users", body), ["/username", "/password"]);
  });

  it("does not let a newcomer ask to be admin", async () => {
    const body = credentials("eve", { admin: true });
    assert.deepEqual(await stranger.invalid("POST", "/users", body), ["/admin"]);
  });

  it("stores a password only as a salted Argon2id hash", async () => {
    await signUp(server, "twin1");
    await signUp(server, "twin2");
    const query = "SELECT password_hash FROM accounts WHERE username LIKE 'twin%'";
    const hashes = sql(server.database, query).split("\n");
    for (const hash of hashes) assert.match(hash, /^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    assert.equal(new Set(hashes).size, 2);
    assertNotStored(server, PASSWORD);
  });
});

describe("closed sign-up", () => {
  const server = useServer("--sign-up", "invite");
  const [admin] = useAccounts(server, "ann");
  const stranger = new Client(server);
  const refuse = (more) =>
    stranger.refused(403, "invite_needed", "POST", "/users", credentials("eve", more));
  const invite = async () => admin.create(`${(await foundClub(admin)).path}/invites`);

  it("refuses someone with no invitation, or a made-up one", () =>
    assertStoresNothing(server, async () => {
      assert.deepEqual(await refuse(), ["/invite"]);
      assert.deepEqual(await refuse({ invite: "made-up" }), ["/invite"]);
    }));

  it("does not tell the uninvited which usernames are taken", () => refuse({ username: "ann" }));

  it("admits an invitee", async () => {
    const body = credentials("bob", { invite: (await invite()).code });
    assert.equal((await stranger.create("/users", body)).username, "bob");
  });

  it("refuses an invitation that has expired", async () => {
    const { id, code } = await invite();
    sql(server.database, `UPDATE invites SET expires_at = now() WHERE id = '${id}'`);
    await refuse({ invite: code });
  });

  it("is opened and closed by the admin", async () => {
    assert.equal((await admin.put("/site", { sign_up: "open" })).sign_up, "open");
    await stranger.create("/users", credentials("cat"));
    await admin.put("/site", { sign_up: "invite" });
    await refuse();
  });
});

describe("a flood of sign-ups", () => {
  const server = useServer("--demo");
  const stranger = new Client(server);

  it("is stopped at 500 accounts and visitors from one address", async () => {
    await stranger.create("/users", credentials("ann"));
    sql(server.database, "UPDATE attempts SET count = 499");
    await visit(server);
    await assertStoresNothing(server, async () => {
      await stranger.refused(429, "too_many_attempts", "POST", "/users", credentials("bob"));
      await stranger.refused(429, "too_many_attempts", "POST", "/demo/session");
    });
  });
});
