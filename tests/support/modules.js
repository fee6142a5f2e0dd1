// The pages' own modules, for tests of what needs no browser.
import { webcrypto } from "node:crypto";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

globalThis.crypto ??= webcrypto; // as pages have, and Node 18 has not

const WEB = new URL("../../web/", import.meta.url);
const { buildSync } = createRequire(WEB)("esbuild");

/** Imports a TypeScript module, by its path under web/. */
export function importFromWeb(path) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(path, WEB))],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
