// Writes C that defines an EmbeddedFiles (core/base/embedded.h), with names relative to ROOT.
// usage: embed.mjs OUTPUT.c SYMBOL ROOT FILE...
import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";

const [output, symbol, root, ...paths] = process.argv.slice(2);

const literal = (bytes) =>
  `"${Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}"`;

const rows = paths.sort().map((path) => {
  const bytes = readFileSync(path);
  return `    {${JSON.stringify(relative(root, path))}, ${literal(bytes)}, ${bytes.length}},`;
});

writeFileSync(
  output,
  `#include "core/base/embedded.h"
static const EmbeddedFile files[] = {
${rows.join("\n")}
};
const EmbeddedFiles ${symbol} = {files, ${rows.length}};
`,
);
