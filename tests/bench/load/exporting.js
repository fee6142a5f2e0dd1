// Every battle as NDJSON, beside COPY of the same statement.
import assert from "node:assert/strict";
import { capture, quoted, withValues } from "./capture.js";
import { sql } from "./cluster.js";
import { atMost, inSeconds, report, secondsFor } from "./figures.js";

async function countLines(stream) {
  let lines = 0;
  for await (const bytes of stream)
    for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) lines++;
  return lines;
}

export async function exporting({ server }) {
  const expected = Number(await sql("SELECT count(*) FROM battles WHERE status <> 'void'"));
  const { result: seconds, statements } = await capture(() =>
    secondsFor(async () =>
      assert.equal(await countLines(await server.open("/battles?format=ndjson")), expected),
    ),
  );
  const select = withValues(
    statements.find(({ name }) => name === "battle_export"),
    quoted,
  );
  const copy = `COPY (${select}) TO STDOUT`;
  const limit = await secondsFor(() => sql(copy, { stdio: ["pipe", "ignore", "pipe"] }));
  const work = `Exporting ${expected.toLocaleString("en")}`;
  report(work, inSeconds(seconds), `COPY ${inSeconds(limit)}`, seconds / limit, atMost(1.1));
}
