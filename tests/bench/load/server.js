// The release build on loopback, and single requests to it.
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { scratch, start } from "./children.js";
import { DATABASE } from "./cluster.js";

const RELEASE = fileURLToPath(new URL("../../../build/adjutant", import.meta.url));
const LOG = join(scratch, "adjutant.log");

export const LOGIN = { username: "marshal", password: "a long march to the sea" };

export class Server {
  // It drops an idle connection before the server would.
  agent = new Agent({ keepAlive: true, timeout: 10_000 });

  async start(token) {
    const flags = ["--listen", "127.0.0.1:0", "--rate-limit", "off", "--database-url", DATABASE];
    const stdio = ["ignore", "pipe", openSync(LOG, "a")];
    this.token = token;
    this.child = start(RELEASE, ["serve", ...flags], { stdio });
    for await (const line of createInterface(this.child.stdout)) {
      const [, port] = /^Listening on \S+:(\d+)$/.exec(line) ?? [];
      if (!port) continue;
      this.api = `http://127.0.0.1:${port}/api/v1`;
      return this;
    }
    throw new Error(`The server did not start:\n${readFileSync(LOG, "utf8")}`);
  }

  stop() {
    this.agent.destroy();
    this.child.stdout.resume();
    this.child.kill();
    return this.child.ended;
  }

  /** The reply, as a stream. A body makes it a POST. Throws unless the status is 2xx. */
  async open(path, body, type = "application/json", method = body ? "POST" : "GET") {
    const headers = {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(body && { "content-type": type }),
    };
    const options = { method, headers, agent: this.agent };
    const [reply] = await once(request(this.api + path, options).end(body), "response");
    if (reply.statusCode >= 300)
      throw new Error(`${path} got ${reply.statusCode}: ${await textOf(reply)}`);
    return reply;
  }

  async json(path, body, type) {
    return JSON.parse(await textOf(await this.open(path, body, type)));
  }

  async put(path, body) {
    return JSON.parse(await textOf(await this.open(path, body, undefined, "PUT")));
  }

  /** The most that it has had resident since it started. */
  peakMegabytes() {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return (/^VmHWM:\s*(\d+)/m.exec(status)[1] * 1024) / 1e6;
  }
}

async function textOf(reply) {
  let text = "";
  for await (const part of reply.setEncoding("utf8")) text += part;
  return text;
}
