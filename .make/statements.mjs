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

const statements = [...blocks.name].map(([name, source]) => {
  const parameters = [];
  const sql = withFragments(source).replace(/(?<!:):([a-z]\w*)/g, (_, parameter) => {
    if (!parameters.includes(parameter)) parameters.push(parameter);
    return `$${parameters.indexOf(parameter) + 1}`;
  });
  return { name, sql, parameters };
});

function parameterType({ name, parameters }) {
  const members = parameters.length ? parameters : ["none"];
  const named = members.map((member) => `const char *${member};`).join(" ");
  return `union sql_${name} { struct { ${named} }; const char *values[${members.length}]; };`;
}

const tableRow = ({ name, sql, parameters }) =>
  `    {"${name}", ${JSON.stringify(sql)}, ${parameters.length}},`;

writeFileSync(
  `${output}.h`,
  `#pragma once
typedef enum { ${statements.map(({ name }) => `SQL_${name}`).join(", ")}, STATEMENT_COUNT } StatementId;
typedef struct { const char *name; const char *sql; int parameters; } Statement;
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
