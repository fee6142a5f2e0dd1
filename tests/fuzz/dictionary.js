// A libFuzzer dictionary of the words that some code looks for, taken from that code's strings.
import { readFileSync, readdirSync } from "node:fs";

const LONGEST_WORD = 24;

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );

const escaped = (word) => Buffer.from(word).toString("hex").replace(/../g, "\\x$&");

/** `code` matches the paths of the files to read. */
export function dictionaryOf(code) {
  const words = ["api", "core"]
    .flatMap(filesIn)
    .filter((path) => code.test(path))
    .sort()
    .flatMap((path) => [...readFileSync(path, "utf8").matchAll(/"((?:[^"\\\n]|\\.)*)"/g)])
    .flatMap(([, text]) => text.split("|"))
    .filter((word) => word && word.length <= LONGEST_WORD && !/\\|%[sdz]|\.h$/.test(word));
  return [...new Set(words)].map((word) => `"${escaped(word)}"\n`).join("");
}
