// The manual's links lead somewhere, and the files that it names exist.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";

const CHECKOUT = fileURLToPath(new URL("../../", import.meta.url));
const NOT_OURS = [".git", "build", "node_modules"];
const SOURCE_FILE = /\w\.(c|h|sql|m?js|tsx?|css|sh|mk|yml|md)$/;
/** As in `db/RESOURCE.sql`. */
const PLACEHOLDER = /\b(?!README)[A-Z]{2,}\b/;

/** Every file and folder under this one, from the top of the checkout. */
function pathsUnder(folder) {
  return readdirSync(join(CHECKOUT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_OURS.includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? [path, ...pathsUnder(path)] : [path];
    });
}

const paths = pathsUnder("");
const pages = paths.filter((path) => /^(README|docs\/.*)\.md$/.test(path));

function proseOf(page) {
  return readFileSync(join(CHECKOUT, page), "utf8").replace(/^```[^]*?^```/gm, "");
}

function captures(page, pattern) {
  return [...proseOf(page).matchAll(pattern)].map(([, text]) => ({ page, text }));
}

/** As GitHub makes them. */
function anchorsOf(page) {
  return captures(page, /^#+ (.*)/gm).map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere({ page, text }) {
  const [file, anchor] = text.split("#");
  const target = file ? join(dirname(page), file) : page;
  return existsSync(join(CHECKOUT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

const startsAtTheTop = (text) => text.includes("/") && paths.includes(text.split("/")[0]);

function namesAPath({ text }) {
  if (!/^[\w.][\w./-]*$/.test(text) || PLACEHOLDER.test(text)) return false;
  if (NOT_OURS.includes(text.split("/")[0])) return false;
  return startsAtTheTop(text) || SOURCE_FILE.test(text);
}

/** A page may name a file by the end of its path, as `router.c`. */
function exists({ text }) {
  const named = text.replace(/\/$/, "");
  if (paths.includes(named)) return true;
  return !startsAtTheTop(text) && paths.some((path) => path.endsWith(`/${named}`));
}

function assertAll(found, holds) {
  assert.ok(found.length > 0);
  const failing = found.filter((each) => !holds(each)).map(({ page, text }) => `${page}: ${text}`);
  assert.deepEqual(failing, []);
}

describe("the manual", () => {
  it("links only to pages and headings that exist", () => {
    const links = pages.flatMap((page) => captures(page, /\]\((?![a-z]+:)([^)]+)\)/g));
    assertAll(links, leadsSomewhere);
  });

  it("names only files and folders that exist", () => {
    const named = pages.flatMap((page) => captures(page, /`([^`]+)`/g)).filter(namesAPath);
    assertAll(named, exists);
  });
});
