// Compiles the named statements of db/*.sql into C. docs/architecture.md describes the format.
// usage: statements.mjs OUTPUT_WITHOUT_EXTENSION FILE.sql...
import { readFileSync, writeFileSync } from "node:fs";

const [output, ...files] = process.argv.slice(2);

const blocks = { name: new Map(), fragment: new Map() };
for (const file of files) {
  const text = readFileSync(file, "utf8");
  for (const block of text.split(/^(?=-- (?:name|fragment): )/m)) {
    const [, kind, name] = /^-- (name|fragment): (\w+)/.exec(block) ?? [];
    if (!kind) continue;
    if (blocks[kind].has(name)) throw new Error(`${file}: ${name} is defined twice`);
    const sql = block.replace(/^\s*--.*\n/gm, "").trim();
    blocks[kind].set(name, sql.replace(/;$/, ""));
  }
}

function withFragments(sql) {
  return sql.replace(/\{\{(\w+)\}\}/g, (_, name) => {
    if (!blocks.fragment.has(name)) throw new Error(`no fragment is named ${name}`);
    return withFragments(blocks.fragment.get(name));
  });
}

const MOST_PARAMETERS = 64;

/** Text, and `[[a,b: text]]` for what is there only if a or b is given, or with `!a,b` if neither is. */
function compile(name, source) {
  const parameters = [];
  function bitOf(parameter) {
    if (!parameters.includes(parameter)) parameters.push(parameter);
    return 1n << BigInt(parameters.indexOf(parameter));
  }
  const parts = [];
  const open = [];
  for (const token of withFragments(source).split(/(\[\[!?[\w,]+:|\]\])/)) {
    const [, unless, names] = /^\[\[(!?)([\w,]+):$/.exec(token) ?? [];
    if (names) {
      const when = names.split(",").reduce((bits, each) => bits | bitOf(each), 0n);
      open.push(parts.push({ sql: "", uses: 0n, when, unless: !!unless, nested: 0 }) - 1);
    } else if (token === "]]") {
      const start = open.pop();
      parts[start].nested = parts.length - start - 1;
    } else {
      let uses = 0n;
      const sql = token.replace(/(?<!:):([a-z]\w*)/g, (_, parameter) => {
        uses |= bitOf(parameter);
        return `$${parameters.indexOf(parameter) + 1}`;
      });
      parts.push({ sql, uses, when: 0n, unless: false, nested: 0 });
    }
  }
  if (open.length) throw new Error(`${name} has a [[ with no ]]`);
  if (parameters.length > MOST_PARAMETERS) throw new Error(`${name} has too many parameters`);
  return { name, parts, parameters };
}

const statements = [...blocks.name].map(([name, source]) => compile(name, source));

function parameterType({ name, parameters }) {
  const members = parameters.length ? parameters : ["none"];
  const named = members.map((member) => `const char *${member};`).join(" ");
  return `union sql_${name} { struct { ${named} }; const char *values[${members.length}]; };`;
}

function tableRow({ name, parts, parameters }) {
  const conditions = parts.reduce((bits, { when }) => bits | when, 0n);
  const rows = parts.map(
    ({ sql, uses, when, unless, nested }) =>
      `{${JSON.stringify(sql)}, ${uses}U, ${when}U, ${unless}, ${nested}}`,
  );
  return `    {"${name}", (const StatementPart[]){${rows.join(", ")}}, ${rows.length}, ${parameters.length}, ${conditions}U},`;
}

writeFileSync(
  `${output}.h`,
  `#pragma once
#include <stdbool.h>
#include <stdint.h>
typedef enum { ${statements.map(({ name }) => `SQL_${name}`).join(", ")}, STATEMENT_COUNT } StatementId;
/* Each mask has a bit for each parameter. A part with a \`when\` guards the \`nested\` parts after it. */
typedef struct { const char *sql; uint64_t uses; uint64_t when; bool unless; int nested; } StatementPart;
typedef struct { const char *name; const StatementPart *parts; int parts_count; int parameters; uint64_t conditions; } Statement;
extern const Statement statements[STATEMENT_COUNT];
${statements.map(parameterType).join("\n")}
`,
);
writeFileSync(
  `${output}.c`,
  `#include "statements.h"
const Statement statements[STATEMENT_COUNT] = {
${statements.map(tableRow).join("\n")}
};
`,
);
