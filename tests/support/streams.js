// Follows server-sent events over a real socket.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { request } from "./client.js";

export const EVENT_STREAM = { accept: "text/event-stream" };

/** It emits "event" with each one. A wait fails if the stream ends first. */
export class Stream extends EventEmitter {
  /** Each message's data, parsed. */
  events = [];
  /** Everything that was sent. */
  text = "";
  open = true;
  #unparsed = "";

  constructor(response) {
    super();
    this.response = response;
    response.setEncoding("utf8").on("data", (text) => this.#take(text));
    response.on("error", () => {}); // `ended` tells of it
    /** Resolves to whether the server ended it cleanly. */
    this.ended = new Promise((resolve) =>
      response.on("close", () => {
        this.open = false;
        this.emit("change");
        resolve(response.complete);
      }),
    );
  }

  #take(text) {
    this.text += text;
    const blocks = (this.#unparsed + text).split("\n\n");
    this.#unparsed = blocks.pop();
    for (const block of blocks.filter((each) => !/^(retry: \d+\n)?:.*$/.test(each))) {
      const [, id, data] = /^id: (\d+)\ndata: ([^\r\n]*)$/.exec(block) ?? assert.fail(block);
      const event = JSON.parse(data);
      assert.equal(event.seq, Number(id));
      this.events.push(event);
      this.emit("event", event);
    }
    this.emit("change");
  }

  get seqs() {
    return this.events.map(({ seq }) => seq);
  }

  async until(holds) {
    while (!holds()) {
      assert.ok(this.open, `The stream ended after: ${this.text.slice(-500)}`);
      await once(this, "change");
    }
  }

  /** Its events, once it has had this one. */
  async reach(seq) {
    await this.until(() => this.events.at(-1)?.seq >= seq);
    return this.events;
  }

  close() {
    this.response.destroy();
    return this.ended;
  }
}

/** Resolves once the server has said that it is open. */
export async function openStream(url, headers, connection) {
  const sent = request(url, {
    agent: false,
    ...connection,
    headers: { ...headers, ...EVENT_STREAM },
  }).end();
  const [response] = await once(sent, "response");
  sent.on("error", () => {}); // `ended` tells of it
  if (response.statusCode !== 200) {
    response.resume();
    assert.fail(`${url} gave ${response.statusCode}`);
  }
  const stream = new Stream(response);
  await stream.until(() => stream.text);
  return stream;
}

/** Follows a path under /api/v1 as this Client, from `lastId` if there is one. */
export const follow = (client, path, lastId) =>
  openStream(
    `${client.server.url}/api/v1${path}`,
    {
      ...client.headers,
      ...(lastId !== undefined && { "last-event-id": lastId }),
    },
    client.server.connection,
  );
