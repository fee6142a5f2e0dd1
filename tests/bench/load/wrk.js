// Load over HTTP. A workload has a `path`, perhaps a `body`, and the range of `numbers` from which
// each request draws one, to stand for every "#" in them.
import { fileURLToPath } from "node:url";
import { run } from "./children.js";

const SCRIPT = fileURLToPath(new URL("request.lua", import.meta.url));

export const threadsFor = (clients) => Math.min(clients, 2);

/** Requests a second. Throws if any fails. */
export async function wrk(server, { path, body, numbers = [0, 0] }, { clients, seconds }) {
  const output = await run("wrk", [
    ...["-c", clients, "-t", threadsFor(clients), "-d", seconds, "--timeout", "10m"],
    ...["-H", `Authorization: Bearer ${server.token}`, "-s", SCRIPT, server.api],
    ...["--", ...numbers, path, ...(body ? [body] : [])],
  ]);
  const { requests, microseconds, failures } = JSON.parse(output.split("\n").at(-1));
  if (failures) throw new Error(`${failures} requests for ${path} failed:\n${output}`);
  return requests / (microseconds / 1e6);
}

/** Sends the workload's first request, and returns the reply. */
export function sample(server, { path, body, numbers = [0, 0] }) {
  const fill = (text) => text?.replaceAll("#", numbers[0]);
  return server.json(fill(path), fill(body));
}
