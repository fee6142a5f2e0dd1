import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { breaksBetween } from "../support/compatibility.js";

const reference = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({ "application/json": { schema } });

/** A small document, and handles on its parts. */
function sample() {
  const unit = () => ({
    type: "object",
    required: ["name"],
    properties: {
      name: { type: "string", minLength: 1, maxLength: 80 },
      arm: { type: "string", enum: ["foot", "horse"], default: "foot" },
      stands: { type: ["integer", "null"], minimum: 1, maximum: 9 },
      raised: { type: "string", format: "date" },
      traits: { type: "array", items: { type: "string" }, minItems: 0, maxItems: 4 },
    },
  });
  const [input, output] = [unit(), unit()];
  const leader = { type: "object", properties: { rank: { type: "integer" } } };
  input.properties.leader = { anyOf: [reference("Leader"), { type: "null" }] };
  output.properties.parent = { allOf: [reference("Unit")] };
  const limit = { in: "query", name: "limit", schema: { type: "integer", maximum: 200 } };
  const reply = {
    headers: { Location: {} },
    content: { ...json(reference("Unit")), "text/csv": {} },
  };
  const post = {
    operationId: "raise",
    security: [{}, { token: [] }],
    parameters: [limit],
    requestBody: { description: "At most 900 bytes.", content: json(reference("UnitInput")) },
    responses: { 201: reply },
  };
  const paths = { "/units": { post } };
  const schemas = { UnitInput: input, Unit: output, Leader: leader };
  const [takes, gives] = [input.properties, output.properties];
  const document = { paths, components: { schemas } };
  return { document, paths, post, limit, reply, input, output, leader, takes, gives };
}

function breaksOf(change) {
  const changed = sample();
  change(changed);
  return breaksBetween(sample().document, changed.document).map((sentence) =>
    sentence.replace(/^POST \/units:? /, ""),
  );
}

describe("the check of compatibility", () => {
  for (const [expected, change] of Object.entries({
    "lost the route /units": (s) => delete s.paths["/units"],
    "/units: lost the method post": (s) => delete s.paths["/units"].post,
    "changed its operationId": (s) => (s.post.operationId = "muster"),
    "lost access by strangers": (s) => s.post.security.shift(),
    "lost access by token": (s) => s.post.security.pop(),
    "lost the parameter query limit": (s) => s.post.parameters.pop(),
    "now requires query limit": (s) => (s.limit.required = true),
    "now requires header If-Match": (s) =>
      s.post.parameters.push({ in: "header", name: "If-Match", required: true }),
    "query limit: tightened its maximum": (s) => s.limit.schema.maximum--,
    "query limit: tightened its minimum": (s) => (s.limit.schema.minimum = 0),
    "now requires a body": (s) => (s.post.requestBody.required = true),
    "takes a smaller body": (s) => (s.post.requestBody.description = "At most 899 bytes."),
    "body: lost the media type application/json": (s) => delete s.post.requestBody,
    "body: lost the field arm": (s) => delete s.takes.arm,
    "body: now requires arm": (s) => s.input.required.push("arm"),
    "body/(additionalProperties): is now refused": (s) => (s.input.additionalProperties = false),
    "body/arm: lost the value horse": (s) => s.takes.arm.enum.pop(),
    "body/arm: changed its default": (s) => (s.takes.arm.default = "horse"),
    "body/name: tightened its minLength": (s) => s.takes.name.minLength++,
    "body/name: tightened its maxLength": (s) => s.takes.name.maxLength--,
    "body/name: now takes only listed values": (s) => (s.takes.name.enum = ["Guards"]),
    "body/name: changed its pattern": (s) => (s.takes.name.pattern = "^G"),
    "body/stands: no longer takes null": (s) => (s.takes.stands.type = "integer"),
    "body/traits: tightened its minItems": (s) => s.takes.traits.minItems++,
    "body/traits: tightened its maxItems": (s) => s.takes.traits.maxItems--,
    "body/traits/(items): tightened its maxLength": (s) => (s.takes.traits.items.maxLength = 9),
    "body/leader: no longer takes null": (s) => (s.takes.leader = reference("Leader")),
    "body/leader: lost the field rank": (s) => delete s.leader.properties.rank,
    "lost the status 201": (s) => (s.post.responses = { 200: s.reply }),
    "201: lost the header Location": (s) => delete s.reply.headers,
    "201: lost the media type text/csv": (s) => delete s.reply.content["text/csv"],
  }))
    it(`finds ${expected}`, () => assert.deepEqual(breaksOf(change), [expected]));

  // A unit contains its parent, so each of these is found in both.
  for (const [expected, change] of Object.entries({
    ": lost the field name": (s) => delete s.gives.name,
    ": may now leave out name": (s) => s.output.required.pop(),
    "/arm: lost the value horse": (s) => s.gives.arm.enum.pop(),
    "/name: may now be null": (s) => (s.gives.name.type = ["string", "null"]),
    "/stands: may now be number": (s) => (s.gives.stands.type = ["number", "null"]),
    "/raised: changed its format": (s) => (s.gives.raised.format = "date-time"),
  }))
    it(`finds, in a reply, 201${expected}`, () =>
      assert.deepEqual(
        breaksOf(change).sort(),
        [`201${expected}`, `201/parent${expected}`].sort(),
      ));

  it("allows what only adds, loosens or renames a schema", () => {
    const grow = ({ document, paths, post, limit, reply, input, output, takes, gives }) => {
      paths["/leaders"] = { post };
      post.parameters.push({ in: "query", name: "q" });
      post.responses[200] = reply;
      limit.schema = { type: "number", maximum: 500, description: "How many." };
      input.required = [];
      takes.arm.enum.push("guns");
      takes.motto = gives.motto = { type: "string" };
      output.required.push("motto");
      gives.stands.type = "integer";
      document.components.schemas.Renamed = input;
      post.requestBody.content = json(reference("Renamed"));
    };
    assert.deepEqual(breaksOf(grow), []);
  });
});
