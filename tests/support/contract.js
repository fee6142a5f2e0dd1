// Checks replies against the OpenAPI document that the server itself gives.
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import assert from "node:assert/strict";

/** The document leaves replies open to later fields. Here an undocumented one is a fault. */
function closeObjects(node) {
  if (typeof node !== "object" || !node) return;
  if (node.type === "object" && node.properties) node.additionalProperties ??= false;
  Object.values(node).forEach(closeObjects);
}

export class Contract {
  #ajv = addFormats(new Ajv({ strict: false, allErrors: true }));
  #validators = new Map();

  constructor(document) {
    closeObjects(document);
    this.components = document.components;
    this.operations = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        path,
        method: method.toUpperCase(),
        pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`),
      })),
    );
  }

  #validate(schema, value, what) {
    if (!this.#validators.has(schema))
      this.#validators.set(schema, this.#ajv.compile({ ...schema, components: this.components }));
    const validate = this.#validators.get(schema);
    assert.ok(validate(value), `${what}: ${JSON.stringify(validate.errors)}`);
  }

  find(method, path) {
    const matches = this.operations.filter((o) => o.method === method && o.pattern.test(path));
    return matches.find((o) => o.path === path) ?? matches[0];
  }

  check(method, path, reply) {
    const what = `${method} ${path} gave ${reply.status}`;
    const operation = this.find(method, path);
    if (!operation && reply.status < 400) assert.fail(`${what}, but is not documented`);
    const documented =
      reply.status >= 400 ? this.components.responses.Problem : operation.responses[reply.status];
    assert.ok(documented, `${what}, which is not documented`);
    assert.ok(reply.headers["x-request-id"], `${what} with no id`);
    if ([429, 503].includes(reply.status))
      assert.match(reply.headers["retry-after"] ?? "", /^[1-9]\d*$/, `${what} with no Retry-After`);
    if (!documented.content) return assert.equal(reply.body, undefined, `${what} with a body`);

    const content = documented.content[reply.headers["content-type"]];
    assert.ok(content, `${what} as ${reply.headers["content-type"]}`);
    if (!reply.headers["content-disposition"]) this.#validate(content.schema, reply.body, what);
    if (reply.status >= 400) assert.equal(reply.body.status, reply.status);
  }
}
