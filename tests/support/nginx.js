// Two servers on one database, behind a real nginx with the manual's own configuration.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, before } from "node:test";
import { Client, exchange } from "./client.js";
import { createDatabase } from "./postgres.js";
import { eventually } from "./processes.js";
import { Server } from "./server.js";

const MANUAL = new URL("../../docs/hosting.md", import.meta.url);

/** They are all held until the last is found, so no two are the same. */
async function freePorts(count) {
  const holders = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(holders.map((holder) => once(holder, "listening")));
  const ports = holders.map((holder) => holder.address().port);
  await Promise.all(holders.map((holder) => once(holder.close(), "close")));
  return ports;
}

function makeCertificate(folder) {
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
    -subj /CN=hall.test -addext subjectAltName=DNS:hall.test,IP:127.0.0.1
    -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", words.split(/\s+/), { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, "fullchain.pem"));
}

function configuration(folder, [http, https, first, second]) {
  let site = /^```nginx\n(.*?)^```/ms.exec(readFileSync(MANUAL, "utf8"))[1];
  for (const [theirs, ours] of [
    ["listen 80;", `listen 127.0.0.1:${http};`],
    ["listen 443 ", `listen 127.0.0.1:${https} `],
    [":8081 ", `:${first} `],
    [":8082 ", `:${second} `],
    ["/etc/letsencrypt/live/club.example", folder],
    ["/var/log/nginx", folder],
  ]) {
    assert.ok(site.includes(theirs), `The manual no longer has ${theirs}`);
    site = site.replaceAll(theirs, ours);
  }
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${join(folder, name)};`,
  );
  return `daemon off; pid ${folder}/pid; events {}
          http { access_log off; ${folders.join(" ")} ${site} }`;
}

/**
 * Inside a `describe`. A Client takes it for a server. It also has its `servers`, whose `rejoin`
 * starts one again on its port, its `errorLog`, and the `plainUrl` that has no TLS.
 */
export function useNginx() {
  const servers = [new Server(), new Server()];
  const site = { servers };
  let folder, nginx, ended;

  before(async () => {
    folder = mkdtempSync("/tmp/adjutant-test-");
    chmodSync(folder, 0o755); // under root, its workers are another user
    const ports = await freePorts(4);
    site.plainUrl = `http://127.0.0.1:${ports[0]}`;
    site.url = `https://127.0.0.1:${ports[1]}`;
    site.connection = { ca: makeCertificate(folder) };
    site.errorLog = () => readFileSync(join(folder, "error.log"), "utf8");
    site.database = createDatabase();
    for (const [index, server] of servers.entries())
      server.rejoin = () =>
        server.launch([
          ...[
            "serve",
            "--listen",
            `127.0.0.1:${ports[2 + index]}`,
            "--database-url",
            site.database,
          ],
          ...["--public-url", `https://hall.test:${ports[1]}`, "--trusted-proxy", "127.0.0.1"],
        ]);
    await Promise.all(servers.map((server) => server.rejoin()));

    writeFileSync(join(folder, "nginx.conf"), configuration(folder, ports));
    nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
      stdio: ["ignore", "ignore", "inherit"],
    });
    ended = once(nginx, "exit");
    await eventually("nginx listens", () => {
      assert.equal(nginx.exitCode, null, "nginx did not start");
      return exchange(site.plainUrl).catch(() => false);
    });
  });

  after(async () => {
    nginx?.kill();
    await Promise.all([ended, ...servers.map((server) => server.stop())]);
    rmSync(folder, { recursive: true });
  });
  return site;
}

/** Waits until just one of them has streams open, and gives that one. `admin` is the site's. */
export async function streamingServer(servers, admin) {
  let busy;
  await eventually("one server streams", async () => {
    const statuses = await Promise.all(
      servers.map((server) => new Client(server, admin.headers).get("/site/status")),
    );
    busy = servers.filter((_, index) => statuses[index].server.streams);
    return busy.length === 1;
  });
  return busy[0];
}

/** SIGTERM must stop it cleanly. */
export async function takeDown(server, signal) {
  if (signal === "SIGTERM") return server.stop();
  server.child.kill(signal);
  await server.exited;
}
