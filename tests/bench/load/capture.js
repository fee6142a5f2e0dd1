// Reads what the server sends to PostgreSQL from the statement log, so no baseline can drift.
import { readFileSync, statSync } from "node:fs";
import { LOG, sql } from "./cluster.js";

const ENTRY =
  /^LOG: {2}(?:statement|execute ([^:/]+)[^:]*): (.*(?:\n\t.*)*)(?:\nDETAIL: {2}parameters: (.*))?/gm;
const PARAMETER = /\$\d+ = (?:NULL|'((?:[^']|'')*)')/g;

async function setLogging(level) {
  await sql(`ALTER SYSTEM SET log_statement = '${level}'; SELECT pg_reload_conf()`);
  while ((await sql("SHOW log_statement")) !== level);
}

/** What `act` returns, and each statement run meanwhile, with its `name`, `text` and `values`. */
export async function capture(act) {
  await setLogging("all");
  const from = statSync(LOG).size;
  const result = await act();
  const log = readFileSync(LOG).subarray(from).toString();
  await setLogging("none");
  const statements = [...log.matchAll(ENTRY)].map(([, name, text, parameters = ""]) => ({
    name,
    text,
    values: [...parameters.matchAll(PARAMETER)].map(([, value]) => value?.replaceAll("''", "'")),
  }));
  return { result, statements };
}

/** The statement's text, with each parameter as `write` gives it. */
export const withValues = ({ text, values }, write) =>
  text.replace(/\$(\d+)/g, (_, place) =>
    values[place - 1] === undefined ? "NULL" : write(values[place - 1]),
  );

export const quoted = (text) => `'${text.replaceAll("'", "''")}'`;

/** PGOPTIONS for the settings that a new connection made among these statements. */
export function sessionOptions(statements) {
  const { text } = statements.find((statement) => statement.text.startsWith("SET client_encoding"));
  return [...text.matchAll(/SET (\w+) = '?([^';]+)/g)]
    .map(([, name, value]) => `-c ${name}=${value.replaceAll(" ", "\\ ")}`)
    .join(" ");
}
