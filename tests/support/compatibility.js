// Finds what a later OpenAPI document would break for a program written to an earlier one.
import { isDeepStrictEqual } from "node:util";

const LOWER_BOUNDS = ["minimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems"];
const CHILDREN = ["items", "additionalProperties", "propertyNames"];
/** Any other keyword, such as `format` or `pattern`, is judged only by whether it has changed. */
const UNDERSTOOD = new Set([
  ...["description", "type", "enum", "default", "properties", "required"],
  ...[...LOWER_BOUNDS, ...UPPER_BOUNDS, ...CHILDREN],
]);

const missing = (from = [], to = []) =>
  from.filter((one) => !to.some((other) => isDeepStrictEqual(one, other)));

/** Follows references, and folds the two wrappers that the documents use into one plain node. */
function flatten(document, node) {
  if (node === true) return {};
  const { $ref, allOf, anyOf, ...rest } = node;
  if ($ref) {
    const target = $ref.split("/").reduce((at, key) => (key === "#" ? at : at[key]), document);
    return { ...flatten(document, target), ...rest };
  }
  if (allOf?.length === 1) return { ...flatten(document, allOf[0]), ...rest };
  if (anyOf?.length === 2 && anyOf[1].type === "null") {
    const inner = flatten(document, anyOf[0]);
    return { ...inner, ...rest, type: [inner.type, "null"].flat() };
  }
  return node;
}

function typesOf({ type = ["object", "array", "string", "number", "boolean", "null"] }) {
  const types = [type].flat();
  return types.includes("number") ? [...types, "integer"] : types;
}

const bodyLimit = (body) => Number(/At most (\d+) bytes/.exec(body?.description)?.[1] ?? Infinity);

class Comparison {
  breaks = [];
  #within = [];

  constructor(before, after) {
    this.flatten = (was, is) => [flatten(before, was), flatten(after, is)];
    this.#each("route", "", before.paths, after.paths, (path, was, is) =>
      this.#each("method", path, was, is, (method, ...operations) =>
        this.#operation(`${method.toUpperCase()} ${path}`, ...operations),
      ),
    );
  }

  #note(where, what) {
    this.breaks.push(where ? `${where}: ${what}` : what);
  }

  /** Notes the keys that are lost, and visits those that are kept. */
  #each(kind, where, was = {}, is = {}, visit) {
    for (const key of Object.keys(was))
      if (Object.hasOwn(is, key)) visit(key, was[key], is[key]);
      else this.#note(where, `lost the ${kind} ${key}`);
  }

  #operation(where, was, is) {
    if (was.operationId !== is.operationId) this.#note(where, "changed its operationId");
    for (const way of missing(was.security, is.security))
      this.#note(where, `lost access by ${Object.keys(way)[0] ?? "strangers"}`);
    this.#parameters(where, was.parameters, is.parameters);

    if (is.requestBody?.required && !was.requestBody?.required)
      this.#note(where, "now requires a body");
    if (was.requestBody && bodyLimit(is.requestBody) < bodyLimit(was.requestBody))
      this.#note(where, "takes a smaller body");
    this.#content(`${where} body`, "input", was.requestBody, is.requestBody);

    this.#each("status", where, was.responses, is.responses, (status, ...references) => {
      const [before, after] = this.flatten(...references);
      this.#each("header", `${where} ${status}`, before.headers, after.headers, () => {});
      this.#content(`${where} ${status}`, "output", before, after);
    });
  }

  #parameters(where, ...lists) {
    const [was, is] = lists.map((list = []) =>
      Object.fromEntries(list.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter])),
    );
    for (const [name, { required }] of Object.entries(is))
      if (required && !was[name]?.required) this.#note(where, `now requires ${name}`);
    this.#each("parameter", where, was, is, (name, before, after) =>
      this.#schema(`${where} ${name}`, "input", before.schema, after.schema),
    );
  }

  #content(where, flow, was, is) {
    this.#each("media type", where, was?.content, is?.content, (_, before, after) =>
      this.#schema(where, flow, before.schema, after.schema),
    );
  }

  /** An input must still take all that it took. An output must still promise all that it did. */
  #schema(where, flow, before = {}, after = {}) {
    if (after === false && before !== false && flow === "input")
      this.#note(where, "is now refused");
    if (before === false || after === false || this.#within.includes(before)) return;
    const [was, is] = this.flatten(before, after);

    for (const value of is.enum ? missing(was.enum, is.enum) : [])
      this.#note(where, `lost the value ${value}`);
    for (const keyword of new Set(Object.keys({ ...was, ...is })))
      if (!UNDERSTOOD.has(keyword) && !isDeepStrictEqual(was[keyword], is[keyword]))
        this.#note(where, `changed its ${keyword}`);
    if (flow === "input") this.#input(where, was, is);
    else this.#output(where, was, is);

    this.#within.push(before); // a schema may contain itself
    this.#each("field", where, was.properties, is.properties, (name, ...fields) =>
      this.#schema(`${where}/${name}`, flow, ...fields),
    );
    for (const child of CHILDREN.filter((child) => child in was || child in is))
      this.#schema(`${where}/(${child})`, flow, was[child], is[child]);
    this.#within.pop();
  }

  #input(where, was, is) {
    for (const type of missing(typesOf(was), typesOf(is)))
      this.#note(where, `no longer takes ${type}`);
    for (const name of missing(is.required, was.required))
      this.#note(where, `now requires ${name}`);
    for (const bound of LOWER_BOUNDS)
      if (is[bound] > (was[bound] ?? -Infinity)) this.#note(where, `tightened its ${bound}`);
    for (const bound of UPPER_BOUNDS)
      if (is[bound] < (was[bound] ?? Infinity)) this.#note(where, `tightened its ${bound}`);
    if (is.enum && !was.enum) this.#note(where, "now takes only listed values");
    if ("default" in was && !isDeepStrictEqual(was.default, is.default))
      this.#note(where, "changed its default");
  }

  #output(where, was, is) {
    for (const type of missing(typesOf(is), typesOf(was))) this.#note(where, `may now be ${type}`);
    for (const name of missing(was.required, is.required))
      if (is.properties?.[name]) this.#note(where, `may now leave out ${name}`);
  }
}

/** A sentence for each break, or none. */
export const breaksBetween = (before, after) => new Comparison(before, after).breaks;
