import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { before, describe, it } from "node:test";
import { townWatch } from "../support/armies.js";
import { runMap, unit } from "../support/campaign.js";
import { Client, contractOf, logIn, PASSWORD } from "../support/client.js";
import {
  assertNotStored,
  assertStoresNothing,
  battleSheet,
  credentials,
  fileReport,
  foundClub,
  LEAGUE,
  legalArmy,
  pluck,
  race,
  startLeague,
  times,
  useAccounts,
  victory,
} from "../support/fixtures.js";
import { png } from "../support/photos.js";
import { sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

const without = (keys, thing) =>
  Object.fromEntries(Object.entries(thing).filter(([key]) => !keys.includes(key)));
/** A photo's `url` is only its address. Any other has a secret in it. */
const withoutSecrets = (thing) => without(thing.media_type ? [] : ["token", "code", "url"], thing);
const keyed = (client, key = randomUUID()) => client.with({ "idempotency-key": key });

describe("every create", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  let creates;

  before(async () => {
    const club = await foundClub(ann, { guests: ["gus", ...times(8, String)] });
    const { id: campaign } = await startLeague(ann, club);
    const { id: battle } = await fileReport(ann, club, victory(club.player, club.players.gus));
    const pair = (n) => [unit("blue", n, "infantry", [n, 1]), unit("red", n, "infantry", [n, 9])];
    const map = await runMap(ann, club, { state: { units: times(8, (n) => pair(n + 1)).flat() } });
    const onTheMap = {
      addMapImage: (n) => png(n, n),
      callFight: (n) => ({ units: pair(n).map(({ side, number }) => ({ side, number })) }),
      enterDamage: (n) => ({ unit: n, lost: n }),
    };
    // Each gives a different body for a different number.
    const bodies = {
      ...onTheMap,
      createUser: (n) => credentials(`user ${n}`),
      createToken: (n) => credentials("ann", { name: `Token ${n}` }),
      createClubToken: (n) => ({ name: `Token ${n}` }),
      createClub: (n) => ({ name: `Club ${n}` }),
      createInvite: (n) => ({ days: n }),
      createGuest: (n) => ({ name: `Guest ${n}` }),
      createArmy: (n) => legalArmy({ points_limit: n }),
      importArmies: (n) => legalArmy({ points_limit: n }),
      importBattles: (n) => battleSheet(`No. ${n}`),
      createCatalogue: (n) => ({ ...townWatch(), name: `Watch ${n}` }),
      createCampaign: (n) => ({ ...LEAGUE, name: `League ${n}` }),
      cloneCampaign: (n) => ({ name: `Season ${n}` }),
      createChallenge: (n) => ({ player: club.players.gus, opponent: club.players[n] }),
      createClaim: (n) => ({ guest: club.players[n] }),
      createPost: (n) => ({ text: `News ${n}` }),
      createCalendarLink: (n) => (n % 2 ? { campaign } : {}),
      // The fifth body is refused, and so takes no place in the log.
      addEvent: (n) => ({ after: n > 5 ? n - 2 : n - 1, type: "note", text: `Note ${n}` }),
      addPhoto: (n) => png(n, n),
      reportBattle: (n) => victory(club.player, { player: club.players.gus, faction: `No. ${n}` }),
    };
    const operations = (await contractOf(server)).operations.filter((o) => o.responses[201]);
    assert.deepEqual(pluck(operations, "operationId").sort(), Object.keys(bodies).sort());
    creates = operations.map(({ operationId, path }) => {
      const ids = { club: club.id, campaign, battle, side: "blue" };
      if (operationId in onTheMap) ids.campaign = map.id;
      return {
        path: path.replace(/\{(\w+)\}/g, (_, name) => ids[name]),
        body: bodies[operationId],
      };
    });
  });

  it("gives a Location where the same thing is found, with the same ETag", async () => {
    for (const { path, body } of creates) {
      const made = await ann.send("POST", path, body(1));
      const owner = made.body.username ? await logIn(server, made.body.username) : ann;
      const found = await owner.send("GET", made.headers.location);
      const aboutTheFile = path.endsWith("/import") ? ["warnings", "armies"] : [];
      assert.deepEqual(found.body, without(aboutTheFile, withoutSecrets(made.body)), path);
      if (!aboutTheFile.length) assert.equal(found.headers.etag, made.headers.etag, path);
    }
  });

  it("gives its first reply for the same key, less any secret, and makes nothing", async () => {
    for (const { path, body } of creates) {
      const client = keyed(ann);
      const first = await client.send("POST", path, body(2));
      await assertStoresNothing(server, async () => {
        const { status, headers, body: thing } = await client.send("POST", path, body(2));
        assert.deepEqual([status, thing], [201, withoutSecrets(first.body)], path);
        assert.equal(headers.location, first.headers.location);
        assert.equal(headers.etag, first.headers.etag);
      });
    }
  });

  it("makes one thing for the same key sent twice at once", async () => {
    for (const { path, body } of creates) {
      const client = keyed(ann);
      const made = await race(server, 2, () => client.create(path, body(3)));
      assert.equal(new Set(pluck(made, "id")).size, 1, path);
    }
  });

  it("refuses the same key with a different body", async () => {
    for (const { path, body } of creates) {
      const client = keyed(ann);
      await client.create(path, body(4));
      await client.refused(422, "idempotency_key_reused", "POST", path, body(5));
    }
  });

  it("keeps its keys apart from other routes'", async () => {
    const client = keyed(ann);
    const made = [];
    for (const { path, body } of creates) made.push(await client.create(path, body(6)));
    assert.equal(new Set(pluck(made, "id")).size, creates.length);
  });

  it("stores no secret for replay", async () => {
    const secrets = [];
    for (const { path, body } of creates) {
      const { token, code, url } = await keyed(ann).create(path, body(7));
      const secret = token ?? code ?? url?.split("/calendars/")[1];
      if (secret) secrets.push(secret);
    }
    assert.equal(secrets.length, 4);
    assertNotStored(server, PASSWORD, ...secrets);
  });
});

describe("an Idempotency-Key", () => {
  const server = useServer();
  const [ann, bob] = useAccounts(server, "ann", "bob");
  const stranger = new Client(server);
  const CLUB = { name: "Tin Soldiers", visibility: "private" };

  it("belongs to one account, however it logs in", async () => {
    const first = await keyed(ann, "shared").create("/clubs", CLUB);
    assert.notEqual((await keyed(bob, "shared").create("/clubs", CLUB)).id, first.id);
    const browser = keyed(await logIn(server, "ann"), "shared");
    assert.deepEqual(await browser.create("/clubs", CLUB), first);
  });

  it("makes a guest in each of two clubs", async () => {
    const client = keyed(ann);
    for (const club of [await foundClub(ann), await foundClub(ann)])
      assert.equal((await client.create(`${club.path}/players`, { name: "gus" })).club, club.id);
  });

  it("takes a body with other spacing and order as the same", async () => {
    const client = keyed(ann);
    const first = await client.create("/clubs", CLUB);
    const respelled = '{ "visibility": "private",\n "name": "Tin Soldiers" }';
    assert.deepEqual(await client.create("/clubs", respelled), first);
  });

  it("gives the first reply after the thing has changed", async () => {
    const client = keyed(ann);
    const first = await client.create("/clubs", CLUB);
    await ann.put(`/clubs/${first.id}`, { name: "Renamed" });
    assert.deepEqual(await client.create("/clubs", CLUB), first);
  });

  it("is not used up by a refusal", async () => {
    const client = keyed(ann);
    await client.invalid("POST", "/clubs", { ...CLUB, time_zone: "Nowhere" });
    await client.create("/clubs", CLUB);
  });

  it("replays nothing to someone who has left the club", async () => {
    const club = await foundClub(ann, { members: [bob] });
    const client = keyed(bob);
    await client.create(`${club.path}/players`, { name: "gus" });
    await bob.act(`/players/${club.players.bob}/remove`);
    await client.refused(404, "not_found", "POST", `${club.path}/players`, { name: "gus" });
  });

  it("replays no token for a wrong password", async () => {
    const client = keyed(stranger);
    await client.create("/tokens", credentials("ann"));
    const guess = credentials("ann", { password: "a wrong guess" });
    await client.refused(401, "wrong_password", "POST", "/tokens", guess);
  });

  it("takes a sign-up with another password as a different body", async () => {
    const client = keyed(stranger);
    await client.create("/users", credentials("cat"));
    const other = credentials("cat", { password: "another password" });
    await client.refused(422, "idempotency_key_reused", "POST", "/users", other);
  });

  it("is no way round the limit on guessing passwords", async () => {
    const client = keyed(stranger);
    await client.create("/users", credentials("dan"));
    for (const password of times(10, (index) => `wrong guess ${index}`))
      await client.expect(422, "POST", "/users", credentials("dan", { password }));
    await client.refused(429, "too_many_attempts", "POST", "/users", credentials("dan"));
  });

  it("is 1 to 255 bytes", async () => {
    await keyed(ann, "k".repeat(255)).create("/clubs", CLUB);
    for (const key of ["", "k".repeat(256)]) {
      const named = await keyed(ann, key).refused(400, "bad_parameter", "POST", "/clubs", CLUB);
      assert.deepEqual(named, ["Idempotency-Key"]);
    }
  });

  it("outlasts a restart for 30 days, and no longer", async () => {
    const client = keyed(ann);
    const first = await client.create("/clubs", CLUB);
    async function idAfter(days) {
      await server.stop();
      const age = `UPDATE idempotent_replies SET expires_at = expires_at - interval '${days} days'`;
      sql(server.database, age);
      await server.start(["--database-url", server.database]);
      return (await client.create("/clubs", CLUB)).id;
    }
    assert.equal(await idAfter(29), first.id);
    assert.notEqual(await idAfter(1), first.id);
  });
});
