import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { describe, it } from "node:test";
import { Client } from "../support/client.js";
import { createDatabase, databaseUrl } from "../support/postgres.js";
import { adjutant, failure, sandbox } from "../support/processes.js";

const misuse = (message) => failure(2, `${message}. See adjutant --help.`);
const site = (server) => new Client(server).get("/site");

describe("the command line", () => {
  it("lists every command, flag and variable in --help", () => {
    const { status, stdout, stderr } = adjutant(["--help"]);
    assert.deepEqual([status, stderr], [0, ""]);
    for (const line of [
      "serve ",
      "backup     FILE ",
      "restore    FILE ",
      "reset-link USERNAME ",
      "openapi ",
      "--listen HOST:PORT  (or ADJUTANT_LISTEN)",
      "--public-url URL  (or ADJUTANT_PUBLIC_URL)",
      "--database-url URL  (or DATABASE_URL)",
      "--data-dir DIR  (or ADJUTANT_DATA_DIR)",
      "--sign-up open|invite  (or ADJUTANT_SIGN_UP)",
      "--rate-limit on|off  (or ADJUTANT_RATE_LIMIT)",
      "--demo\n",
    ])
      assert.ok(stdout.includes(`\n  ${line}`), line);
  });

  it("gives help even when a setting is wrong", () => {
    assert.deepEqual(adjutant(["-h"], { env: { ADJUTANT_LISTEN: "?" } }), adjutant(["--help"]));
  });

  it("says in the API's document that organisers can act only for what is in their club", () => {
    const { paths } = JSON.parse(adjutant(["openapi"]).stdout);
    const callers = (method, path) =>
      paths[`/api/v1${path}`][method].description.split("Who may call it: ")[1];
    assert.equal(callers("put", "/armies/{army}"), "Its owner.");
    assert.equal(callers("get", "/users/{user}"), "That account alone.");
    assert.equal(callers("put", "/players/{player}"), "That player, and the club's organisers.");
    assert.match(callers("delete", "/tokens/{token}"), /for a club's token, the club's organisers/);
  });

  it("prints the version that the API's document has", () => {
    const { version } = JSON.parse(adjutant(["openapi"]).stdout).info;
    const expected = { status: 0, stdout: `adjutant ${version}\n`, stderr: "" };
    assert.deepEqual(adjutant(["--version"]), expected);
  });

  const notListen = "--listen takes HOST:PORT, like 127.0.0.1:8080, not";
  const notPublic = "--public-url takes an address with no path, like https://club.example, not";
  // With `openapi`, a mistake that slipped through would still open no port and no database.
  for (const [words, message] of [
    ["--demo", "name a command, such as serve"],
    ["march", "there is no such command as march"],
    ["openapi now", "openapi takes only flags"],
    ["reset-link", "reset-link takes USERNAME"],
    ["openapi --colour", "there is no such flag as --colour"],
    ["openapi --db=secret", "there is no such flag as --db"],
    ["openapi --database-url password=secret -demo", "there is no such flag as -d"],
    ["openapi --demo=yes", "--demo takes no value"],
    ["openapi --listen", "--listen needs a value"],
    ["openapi --data-dir=", "--data-dir needs a value"],
    ["openapi --data-dir --demo", "--data-dir needs a value"],
    ["openapi --listen 8080", `${notListen} 8080`],
    ["openapi --listen :8080", `${notListen} :8080`],
    ["openapi --listen 127.0.0.1:65536", `${notListen} 127.0.0.1:65536`],
    ["openapi --public-url club.test", `${notPublic} club.test`],
    ["openapi --public-url https://club.test/app", `${notPublic} https://club.test/app`],
    ["openapi --rate-limit maybe", "--rate-limit takes on or off"],
    ["openapi --sign-up never", "--sign-up takes open or invite"],
  ])
    it(`refuses "${words}"`, () => assert.deepEqual(adjutant(words.split(" ")), misuse(message)));

  it("takes a value that looks like a flag, after an equals sign", () =>
    assert.equal(adjutant(["openapi", "--data-dir=--odd", "--version"]).status, 0));

  for (const command of ["backup", "restore"])
    it(`refuses to ${command} with a pipe or an empty name`, (test) => {
      const run = (file) => adjutant([command, file, "--data-dir", sandbox(test).data]);
      assert.deepEqual(
        run("-"),
        misuse(`${command} takes the name of a file, and cannot use - for a pipe`),
      );
      assert.deepEqual(run(""), misuse(`${command} takes FILE`));
    });
});

describe("the environment", () => {
  it("stands in for the flags", async (test) => {
    const { server, folder, data } = sandbox(test);
    const env = {
      ADJUTANT_LISTEN: "127.0.0.1:0",
      ADJUTANT_PUBLIC_URL: "https://club.test/",
      ADJUTANT_SIGN_UP: "invite",
      DATABASE_URL: createDatabase(),
    };
    await server.launch(["serve", "--data-dir", data], { env });
    assert.doesNotMatch(server.url, /:8080$/);
    const { public_url, sign_up } = await site(server);
    assert.deepEqual([public_url, sign_up], ["https://club.test", "invite"]);
    assert.deepEqual(readdirSync(folder), []);
    await server.stop();
  });

  it("gives way to a flag, and counts for nothing when empty", async (test) => {
    const { server, data } = sandbox(test);
    const env = { ADJUTANT_PUBLIC_URL: "https://variable.test", ADJUTANT_SIGN_UP: "" };
    const flags = ["--database-url", createDatabase(), "--public-url", "https://flag.test"];
    await server.start(["--data-dir", data, ...flags], { env });
    const { public_url, sign_up } = await site(server);
    assert.deepEqual([public_url, sign_up], ["https://flag.test", "open"]);
    await server.stop();
  });

  for (const name of ["LISTEN", "PUBLIC_URL", "TRUSTED_PROXY", "SIGN_UP", "RATE_LIMIT"])
    it(`is checked as the flags are, and a mistake names ADJUTANT_${name}`, () => {
      const { status, stderr } = adjutant(["openapi"], { env: { [`ADJUTANT_${name}`]: "?" } });
      assert.equal(status, 2);
      assert.match(stderr, RegExp(`^adjutant: ADJUTANT_${name} takes `));
    });

  it("may have another program's DATABASE_URL, if no database is needed", () => {
    assert.equal(adjutant(["openapi"], { env: { DATABASE_URL: "sqlite:///shop" } }).status, 0);
  });
});

describe("a server that cannot start", () => {
  const serve = (test, url, listen = "127.0.0.1:0") =>
    adjutant([
      "serve",
      "--data-dir",
      sandbox(test).data,
      "--listen",
      listen,
      "--database-url",
      url,
    ]);

  it("does not echo the password of a URL that it cannot read", (test) => {
    const where = `?host=${process.env.TEST_PGHOST}`;
    const message =
      "the database URL cannot be read; it looks like postgresql://USER:PASSWORD@HOST/NAME, " +
      "with any @, / or % in a part written as %40, %2F or %25";
    for (const password of ["hunter%zz", "hunter/two", "hunter@two"])
      assert.deepEqual(
        serve(test, `postgresql://adjutant:${password}@/absent${where}`),
        misuse(message),
      );
  });

  it("says why the database turned it away, without the password", (test) => {
    const { status, stderr } = serve(test, `${databaseUrl("absent")}&password=hunter2`);
    assert.equal(status, 1);
    assert.match(stderr, /^adjutant: cannot use the database: .*"absent" does not exist\n$/);
    assert.doesNotMatch(stderr, /hunter2/);
  });

  it("says that its port is in use", async (test) => {
    const holder = createServer().listen(0, "127.0.0.1");
    test.after(() => holder.close());
    await once(holder, "listening");
    const listen = `127.0.0.1:${holder.address().port}`;
    assert.deepEqual(
      serve(test, createDatabase(), listen),
      failure(
        1,
        `cannot listen on ${listen}: Address already in use. Choose another with --listen`,
      ),
    );
  });
});

describe("reset-link", () => {
  const NEW_PASSWORD = "a whole new password";

  async function serveWithAnn(test) {
    const { server, data } = sandbox(test);
    await server.start(["--data-dir", data, "--public-url", "https://club.test"]);
    await new Client(server).create("/users", { username: "Ann", password: "long forgotten" });
    return { server, data };
  }

  async function assertResets(server, { status, stdout, stderr }) {
    assert.equal(stderr, "Give this link to ann. It works once, within 48 hours.\n");
    assert.equal(status, 0);
    assert.match(stdout, /^https:\/\/club\.test\/reset#[\w-]+\n$/);
    const code = /[\w-]+$/m.exec(stdout)[0];
    const stranger = new Client(server);
    await stranger.act("/password/reset", { code, password: NEW_PASSWORD });
    await stranger.create("/tokens", { username: "Ann", password: NEW_PASSWORD });
  }

  it("works while the server runs, and leaves it running", async (test) => {
    const { server, data } = await serveWithAnn(test);
    await assertResets(server, adjutant(["reset-link", "ann", "--data-dir", data]));
    await server.stop();
    assert.doesNotMatch(server.output, /PostgreSQL stopped/);
  });

  it("works while the server is stopped, and leaves nothing running", async (test) => {
    const { server, data } = await serveWithAnn(test);
    await server.stop();
    const result = adjutant(["reset-link", "ann", "--data-dir", data]);
    assert.equal(existsSync(`${data}/postgres/data/postmaster.pid`), false);
    await assertResets(await server.start(["--data-dir", data]), result);
    await server.stop();
  });

  it("says when no account has the name", async (test) => {
    const { server, data } = sandbox(test);
    const flags = ["--data-dir", data, "--database-url", createDatabase()];
    await server.start(flags);
    await server.stop();
    assert.deepEqual(
      adjutant(["reset-link", "bob", ...flags]),
      failure(1, "no account has the username bob"),
    );
  });

  it("makes no database in a directory that has none", (test) => {
    const { folder, data } = sandbox(test);
    assert.deepEqual(
      adjutant(["reset-link", "ann", "--data-dir", data]),
      failure(1, `cannot find Adjutant's database in ${data}: No such file or directory`),
    );
    assert.deepEqual(readdirSync(folder), []);
  });
});
