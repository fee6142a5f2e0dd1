// Puts awkward text in the free-text fields of requests, which it finds in the OpenAPI document.
import assert from "node:assert/strict";
import { Client } from "./client.js";

/** Fields that take only a code or a notation. */
const NOT_FREE =
  /\.(ruleset|dice|combat|defence|leadership|time_zone|deadline_time|fault)$|^(NewEvent\.type|MapStrip\.cells|MacDuffTurn\.start|BackupChoice\.name|MisfitAcceptance\.key|ScenarioChoice\.scenario)$/;
/** Fields that name something else, or mean something by being there. A blank one stays blank. */
const OPTIONAL = /\.(id|entry|key|side|holder|winner|parts|type|choice)$|^(Map|Tcs)Order\.name$/;

const LISTS = {
  "book-of-war": "BookOfWarList",
  "field-of-battle": "FieldOfBattleList",
  macduff: "MacDuffList",
  tcs: "TcsList",
  plain: "PlainList",
  roster: "RosterList",
};
/** Words that the server must find as they are. */
const KEPT = [...Object.keys(LISTS), "infantry"];

const isText = (schema) => !!schema.maxLength && !schema.format;

/** The name of the schema of a member or of its items, if it has one. */
function referred(schema) {
  const inner = [schema, schema.items ?? {}].flatMap((each) => [
    each,
    ...(each.allOf ?? each.oneOf ?? each.anyOf ?? []),
  ]);
  return inner
    .find(({ $ref }) => $ref)
    ?.$ref.split("/")
    .pop();
}

const bodyOf = ({ requestBody }) =>
  referred(requestBody?.content["application/json"]?.schema ?? {});

export class Typist {
  /** The operations and fields that the server has accepted awkward text in. */
  covered = new Set();
  /** Every text that it has made. */
  texts = new Set();
  replies = [];
  #standsFor = new Map();

  constructor(contract, vocabulary) {
    Object.assign(this, { contract, vocabulary, schemas: contract.components.schemas });
  }

  /** The awkward text that stands for a plain one, wherever that is written. */
  say = (plain, field = "", most = 60) => {
    if (this.texts.has(plain) || KEPT.includes(plain)) return plain;
    const text = this.#standsFor.get(plain) ?? this.vocabulary(field, most);
    if (plain) this.#standsFor.set(plain, text);
    this.texts.add(text);
    return text;
  };

  /** The free-text fields of a schema and of those inside it, each as "Schema.field". */
  #fieldsUnder(name, seen = new Set()) {
    if (!name || seen.has(name)) return [];
    seen.add(name);
    return Object.entries(this.schemas[name].properties ?? {}).flatMap(([key, schema]) => {
      const field = `${name}.${key}`;
      if (isText(schema.items ?? schema)) return NOT_FREE.test(field) ? [] : field;
      return this.#fieldsUnder(referred(schema), seen);
    });
  }

  /** The free-text fields, and the operations with any, that are yet to be given awkward text. */
  get uncovered() {
    const wanted = this.contract.operations.flatMap((operation) => {
      const fields = this.#fieldsUnder(bodyOf(operation));
      return fields.length ? [operation.operationId, ...fields] : [];
    });
    for (const name of [...Object.values(LISTS), "EventDetails"])
      wanted.push(...this.#fieldsUnder(name));
    return [...new Set(wanted)].filter((each) => !this.covered.has(each));
  }

  /** The document leaves these two open, since their form depends on another field. */
  #documentIn(field, owner) {
    const details = this.schemas.EventDetails.properties[`macduff/${owner.type}`];
    if (field === "NewEvent.details") return referred(details ?? {});
    return field === "ArmyInput.list" ? LISTS[owner.ruleset] : undefined;
  }

  #filled(name, value, used) {
    if (!name || !value || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map((item) => this.#filled(name, item, used));
    const filled = { ...value };
    for (const [key, schema] of Object.entries(this.schemas[name].properties ?? {})) {
      const [field, given, each] = [`${name}.${key}`, value[key], schema.items ?? schema];
      if (!isText(each)) {
        filled[key] = this.#filled(referred(schema) ?? this.#documentIn(field, value), given, used);
      } else if (!NOT_FREE.test(field) && given !== null && (given || !OPTIONAL.test(field))) {
        const texts = [given].flat().map((plain) => this.say(plain, field, each.maxLength));
        filled[key] = schema.items ? texts : texts[0];
        if (texts.some((text) => this.texts.has(text))) used.push(field);
      }
    }
    return filled;
  }

  /** A client whose free text is all made awkward. It fills blanks too, but leaves a null. */
  client(server, headers) {
    const plain = new Client(server, headers);
    const send = async (method, path, body) => {
      const operation = this.contract.find(method, `/api/v1${path.split("?")[0]}`);
      const used = [operation.operationId];
      const reply = await plain.send(method, path, this.#filled(bodyOf(operation), body, used));
      this.replies.push(reply);
      if (reply.status < 300 && used.length > 1) for (const each of used) this.covered.add(each);
      return reply;
    };
    const act = async (path, body = {}) => {
      const reply = await send("POST", path, body);
      assert.ok(reply.status < 300, `POST ${path}: ${reply.status} ${reply.bytes}`);
      return reply.body;
    };
    return Object.assign(new Client(server, headers), { send, act });
  }
}
