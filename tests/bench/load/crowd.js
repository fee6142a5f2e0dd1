// Spectators, on a thread of their own, so that reading their streams delays no player's.
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { EVENT_STREAM } from "../../support/streams.js";

/** A stream of `url` for each set of headers. */
export async function gatherCrowd(url, headers) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { url, headers } });
  await once(worker, "message");
  return {
    /** Resolves when every one has had this event, and all before it. */
    reach(seq) {
      worker.postMessage(seq);
      return once(worker, "message");
    },
    close: () => worker.terminate(),
  };
}

/** It checks the ids and keeps nothing, since real spectators' phones would not share our cores. */
async function watch(url, headers) {
  const sent = request(url, { agent: false, headers: { ...headers, ...EVENT_STREAM } }).end();
  const [response] = await once(sent, "response");
  assert.equal(response.statusCode, 200);
  let seq = Number(new URL(url).searchParams.get("after"));
  let rest = "";
  response.setEncoding("latin1").on("data", (text) => {
    const blocks = (rest + text).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks)
      if (block.startsWith("id: ")) assert.equal(parseInt(block.slice(4, 12)), ++seq);
  });
  return async (wanted) => {
    while (seq < wanted) await once(response, "data");
  };
}

if (!isMainThread) {
  const watchers = [];
  for (const headers of workerData.headers) watchers.push(await watch(workerData.url, headers));
  parentPort.on("message", async (seq) => {
    for (const reach of watchers) await reach(seq);
    parentPort.postMessage("reached");
  });
  parentPort.postMessage("open");
}
