// A calculator's inputs, which live in the address: ?units=3&units.0.will=4&roll=2,3,5
import { useLayoutEffect, useState } from "preact/hooks";
import { valuesOf, type Values } from "../lib/useDraft";
import { defaultOptions, type Options } from "./houseRules";

/** What every calculator has. */
export interface Common {
  options: Options;
  roll: number[];
}

const MOST_ITEMS = 600;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && !!value;
const within = (name: string, key: string | number): string =>
  name ? `${name}.${key}` : String(key);

/** Only what differs from `usual` is written. */
function write(query: URLSearchParams, name: string, value: unknown, usual: unknown): void {
  if (Array.isArray(value) && Array.isArray(usual) && isRecord(usual[0])) {
    if (value.length !== usual.length) query.set(name, String(value.length));
    value.forEach((item, index) =>
      write(query, within(name, index), item, usual[index] ?? usual[0]),
    );
  } else if (isRecord(value) && isRecord(usual) && !Array.isArray(usual)) {
    for (const key of Object.keys(usual)) write(query, within(name, key), value[key], usual[key]);
  } else if (String(value) !== String(usual)) {
    query.set(name, String(value));
  }
}

/** Whatever the address says, the result has the shape of `usual`. */
function read(query: URLSearchParams, name: string, usual: unknown): unknown {
  const text = query.get(name);
  if (Array.isArray(usual) && isRecord(usual[0])) {
    const length = Math.min(text && /^\d+$/.test(text) ? Number(text) : usual.length, MOST_ITEMS);
    return Array.from({ length }, (_, index) =>
      read(query, within(name, index), usual[index] ?? usual[0]),
    );
  }
  if (Array.isArray(usual))
    return (
      text?.split(",", MOST_ITEMS).filter(Boolean).map(Number).filter(Number.isFinite) ?? usual
    );
  if (isRecord(usual))
    return Object.fromEntries(
      Object.entries(usual).map(([key, value]) => [key, read(query, within(name, key), value)]),
    );
  if (text === null) return usual;
  if (typeof usual === "number") return Number.isFinite(Number(text)) ? Number(text) : usual;
  return typeof usual === "boolean" ? text === "true" : text;
}

// So that moving between tabs loses nothing, and a house rule holds across its system.
const lastSearch = new Map<string, string>();
const lastOptions = new Map<string, Options>();

function firstValues<T extends Common>(ruleset: string, usual: T): T {
  const values = read(
    new URLSearchParams(location.search || lastSearch.get(location.pathname)),
    "",
    usual,
  ) as T;
  return location.search
    ? values
    : { ...values, options: lastOptions.get(ruleset) ?? values.options };
}

export interface Inputs<T> extends Values<T & Common> {
  ruleset: string;
  /** Back to how the page began. */
  reset: () => void;
}

/**
 * `defaults` holds numbers, strings, booleans, lists of numbers, objects, and lists of objects. A
 * list of objects starts with at least one, whose shape the others take. Nothing is undefined.
 */
export function useInputs<T extends object>(ruleset: string, defaults: T): Inputs<T> {
  const usual: T & Common = { options: defaultOptions(ruleset), roll: [], ...defaults };
  const [values, setValues] = useState(() => firstValues(ruleset, usual));
  const [path] = useState(location.pathname);
  const query = new URLSearchParams();
  write(query, "", values, usual);
  const search = query.toString().replaceAll("%2C", ",");

  useLayoutEffect(() => {
    lastSearch.set(path, search);
    lastOptions.set(ruleset, values.options);
    try {
      history.replaceState(null, "", path + (search && `?${search}`));
    } catch {
      // Safari refuses a burst of these. The next change catches the address up.
    }
  }, [path, search, ruleset, values.options]);

  return {
    ...valuesOf(values, (changes) => setValues((old) => ({ ...old, ...changes }))),
    ruleset,
    reset: () => setValues(usual),
  };
}
