// Bundles the pages into a folder that the C build then embeds.
// usage: build.mjs OUTPUT_FOLDER
import { build } from "esbuild";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const source = fileURLToPath(new URL(".", import.meta.url));
const output = resolve(process.argv[2]);
const assets = join(output, "assets");

rmSync(output, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: source,
  entryPoints: { main: "main.tsx", style: "styles/index.css", icon: "icon.svg" },
  outdir: assets,
  entryNames: "[name]-[hash]",
  publicPath: "/assets",
  loader: { ".woff2": "file", ".svg": "copy" },
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["es2020", "safari15"],
});

const url = (path) => `/assets/${basename(path)}`;
const built = (name) =>
  Object.keys(metafile.outputs).find((path) => basename(path).startsWith(`${name}-`));
const preloads = metafile.outputs[built("main")].imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${url(path)}" />`);

writeFileSync(
  join(output, "index.html"),
  readFileSync(join(source, "index.html"), "utf8")
    .replace("/main.tsx", url(built("main")))
    .replace("/styles/index.css", url(built("style")))
    .replace("/icon.svg", url(built("icon")))
    .replace("</head>", `${preloads.join("")}</head>`),
);

for (const path of [join(output, "index.html"), ...readdirSync(assets).map((f) => join(assets, f))])
  if (!path.endsWith(".woff2"))
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
