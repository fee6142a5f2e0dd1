// Streams of events that are checked as they come, and keep nothing.
import { once } from "node:events";
import { request } from "node:http";
import { EVENT_STREAM } from "../support/streams.js";

/** Follows a table from its newest event. `complain` is told of a gap, a refusal or an early end. */
export async function watch(phone, table, complain) {
  const watcher = { table, seq: table.seq };
  const sent = request(`${phone.server.url}/api/v1${table.events}?after=${watcher.seq}`, {
    agent: false,
    localAddress: phone.localAddress,
    headers: { ...phone.headers, ...EVENT_STREAM },
  }).end();
  const [response] = await once(sent, "response");
  if (response.statusCode !== 200) complain(`a stream got ${response.statusCode}`);

  let rest = "";
  response.setEncoding("latin1").on("data", (text) => {
    const blocks = (rest + text).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks.filter((each) => each.startsWith("id: "))) {
      const seq = parseInt(block.slice("id: ".length));
      if (seq !== watcher.seq + 1) complain("a stream had a gap or a repeat");
      watcher.seq = seq;
    }
  });
  const ended = () => complain("a stream ended");
  for (const emitter of [sent, response]) emitter.on("error", () => {}); // it closes as well
  response.on("close", ended);
  watcher.close = () => response.off("close", ended).destroy();
  return watcher;
}

/** Every phone follows every table of its hall. */
export async function watchEverything(halls, complain) {
  const watchers = [];
  for (const { phones, tables } of halls)
    for (const table of tables)
      watchers.push(...(await Promise.all(phones.map((phone) => watch(phone, table, complain)))));
  return watchers;
}

export const isBehind = ({ seq, table }) => seq < table.seq;
