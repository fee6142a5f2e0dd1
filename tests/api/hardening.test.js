import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { sandbox } from "../support/processes.js";
import { RELEASE } from "../support/server.js";

const MARKS = {
  "position independence": /Flags:.* PIE/,
  "read-only relocations": /GNU_RELRO/,
  "binding at start": /BIND_NOW/,
  "stack protector": /__stack_chk_fail/,
  "fortified calls": /__(?!stack)\w+_chk\b/,
  "a stack that cannot be run": /GNU_STACK.* RW +0x/,
};

function lacking(program) {
  const flags = ["--wide", "--segments", "--dynamic", "--dyn-syms", program];
  const elf = execFileSync("readelf", flags, { encoding: "utf8" });
  return Object.keys(MARKS).filter((name) => !MARKS[name].test(elf));
}

/** Builds one statement with the flags that these settings would give the release. */
function buildProbe(test, settings, statement = "strcpy(copy, words[0]); puts(copy);") {
  const program = join(sandbox(test).folder, "probe");
  writeFileSync(
    `${program}.c`,
    `#include <stdio.h>\n#include <string.h>
     int main(int count, char **words) { char copy[64] = ""; ${statement} return count; }`,
  );
  const rule =
    `probe: ; $(CC) $(RELEASE_CFLAGS) -c -o ${program}.o ${program}.c && ` +
    `$(CC) $(RELEASE_LDFLAGS) -o ${program} ${program}.o`;
  const { stderr } = spawnSync("make", ["-f.make/build.mk", "--eval", rule, ...settings, "probe"], {
    cwd: new URL("../../", import.meta.url),
    env: { PATH: process.env.PATH },
    encoding: "utf8",
  });
  return { program, stderr };
}

describe("hardening", () => {
  it("is all in the release build", () => assert.deepEqual(lacking(RELEASE), []));

  for (const [settings, lost] of [
    [["CFLAGS=-g", "LDFLAGS=-s"], []],
    [["CFLAGS=-Os", "CPPFLAGS=-D_FORTIFY_SOURCE=1"], []],
    [["CFLAGS=-O0 -g"], ["fortified calls"]],
    [
      ["CFLAGS=-fno-stack-protector", "LDFLAGS=-no-pie -Wl,-z,lazy,-z,norelro,-z,execstack"],
      Object.keys(MARKS).filter((name) => name !== "fortified calls"),
    ],
  ])
    it(`${lost.length ? "gives way to" : "survives"} ${settings.join(" ")}`, (test) => {
      const { program, stderr } = buildProbe(test, settings);
      assert.equal(stderr, "");
      assert.deepEqual(lacking(program), lost);
    });

  it("refuses a format that is not a literal", (test) => {
    assert.match(
      buildProbe(test, ["CFLAGS=-O1"], "printf(words[0]);").stderr,
      /error: format .*format-security/,
    );
  });
});
