// Calls the API over a real socket. Every reply is checked against the OpenAPI document.
import assert from "node:assert/strict";
import http from "node:http";
import https from "node:https";
import { Contract } from "./contract.js";

export const PASSWORD = "correct horse battery";

export const request = (url, ...rest) =>
  (url.startsWith("https:") ? https : http).request(url, ...rest);

/** One exchange, with nothing added and nothing checked. */
export function exchange(url, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent: false, ...options }, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
      response.on("end", () => {
        const { statusCode: status, headers } = response;
        resolve({ status, headers, bytes: Buffer.concat(chunks) });
      });
    });
    sent.on("error", reject).end(body);
  });
}

let contract;
export function contractOf(server) {
  contract ??= exchange(`${server.url}/api/v1/openapi.json`, server.connection).then(
    ({ bytes }) => new Contract(JSON.parse(bytes)),
  );
  return contract;
}

/** A server is its `url`, and any options of `request` that its `connection` needs. */
export class Client {
  constructor(server, headers = {}) {
    this.server = server;
    this.headers = headers;
  }

  /** The same caller, with more headers. */
  with(headers) {
    return new Client(this.server, { ...this.headers, ...headers });
  }

  /** `path` is under /api/v1 unless it is a health route. A string or Buffer body goes as it is. */
  async send(method, path, body) {
    const full = /^\/(api\/|healthz|readyz)/.test(path) ? path : `/api/v1${path}`;
    const raw = typeof body === "string" || Buffer.isBuffer(body);
    const reply = await exchange(this.server.url + full, {
      ...this.server.connection,
      method,
      headers: {
        ...(body === undefined ? {} : { "content-type": "application/json" }),
        ...this.headers,
      },
      body: raw ? body : JSON.stringify(body),
    });
    const parse = /^text\/|ndjson/.test(reply.headers["content-type"]) ? String : JSON.parse;
    reply.body = reply.bytes.length ? parse(reply.bytes) : undefined;
    (await contractOf(this.server)).check(method, full.split("?")[0], reply);
    return reply;
  }

  /** The body of a reply that must have this status. */
  async expect(status, method, path, body) {
    const reply = await this.send(method, path, body);
    assert.equal(reply.status, status, `${method} ${path}: ${reply.status} ${reply.bytes}`);
    return reply.body;
  }

  /** The pointers and parameters that a problem names. It must have this status and code. */
  async refused(status, code, method, path, body) {
    const problem = await this.expect(status, method, path, body);
    assert.equal(problem.code, code, `${method} ${path}: ${problem.detail}`);
    return problem.errors.map((fault) => fault.pointer ?? fault.parameter);
  }

  /** The pointers of a body's wrong values. */
  invalid = (method, path, body) => this.refused(422, "invalid", method, path, body);
  /** The names of a query's wrong parameters. */
  badQuery = (path) => this.refused(400, "bad_parameter", "GET", path);

  get = (path) => this.expect(200, "GET", path);
  put = (path, body) => this.expect(200, "PUT", path, body);
  create = (path, body = {}) => this.expect(201, "POST", path, body);
  act = (path, body = {}) => this.expect(200, "POST", path, body);
  delete = (path) => this.expect(204, "DELETE", path);
  list = async (path) => (await this.get(path)).items;
}

export const bearer = (server, token) => new Client(server, { authorization: `Bearer ${token}` });

/** A new account, as a client with a write token. */
export async function signUp(server, username) {
  const stranger = new Client(server);
  const user = await stranger.create("/users", { username, password: PASSWORD });
  const { token } = await stranger.create("/tokens", { username, password: PASSWORD });
  return Object.assign(bearer(server, token), { user, username });
}

/** A client with the cookie and the CSRF token that this reply gave, as a page would have. */
export function browserOf(server, reply) {
  assert.equal(reply.status, 200, String(reply.bytes));
  const cookie = reply.headers["set-cookie"][0].split(";")[0];
  const browser = new Client(server, { cookie, "x-csrf-token": reply.body.csrf_token });
  return Object.assign(browser, { user: reply.body.user });
}

export const logIn = async (server, username, password = PASSWORD) =>
  browserOf(server, await new Client(server).send("POST", "/session", { username, password }));

/** A new visitor to the sample club. */
export const visit = async (server) =>
  browserOf(server, await new Client(server).send("POST", "/demo/session"));
