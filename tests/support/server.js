// Runs the real program, built with ASan and UBSan, on a free loopback port.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { createDatabase } from "./postgres.js";

export const SANITIZED = fileURLToPath(new URL("../../build/tests/adjutant", import.meta.url));
export const RELEASE = fileURLToPath(new URL("../../build/adjutant", import.meta.url));

export class Server {
  /** All that it has written, to standard output and standard error. */
  output = "";

  /** Resolves when it is listening. `options` are those of `spawn`, and `program`. */
  start(flags, options) {
    return this.launch(["serve", "--listen", "127.0.0.1:0", ...flags], options);
  }

  /** As `start`, given the whole command line. */
  async launch(words, { program = SANITIZED, ...options } = {}) {
    this.child = spawn(program, words, options);
    this.exited = once(this.child, "close");
    const from = this.output.length;
    this.url = await new Promise((resolve, reject) => {
      for (const stream of [this.child.stdout, this.child.stderr])
        stream.setEncoding("utf8").on("data", (text) => (this.output += text));
      this.child.stdout.on("data", () => {
        const [, port] = /^Listening on \S+:(\d+)$/m.exec(this.output.slice(from)) ?? [];
        if (port) resolve(`http://127.0.0.1:${port}`);
      });
      this.exited.then(() => reject(new Error(`It did not start:\n${this.output}`)), reject);
    });
    return this;
  }

  /** Fails unless it stops cleanly, which a sanitizer's finding or a leak prevents. */
  async stop(signal = "SIGTERM") {
    this.child.kill(signal);
    const [status] = await this.exited;
    assert.equal(status, 0, this.output.slice(-5000));
  }
}

/** Inside a `describe`: a server on a new database, whose URL is its `database`. */
export function useServer(...flags) {
  const server = new Server();
  before(() => {
    server.database = createDatabase();
    return server.start(["--database-url", server.database, ...flags]);
  });
  after(() => server.stop());
  return server;
}
