import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ProseField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { faultAt, login, Problem, withQuery } from "../lib/api";
import { shellQuoted } from "../lib/format";
import { useValues } from "../lib/useDraft";
import { Prose } from "./Prose";
import {
  describeType,
  schemaOf,
  skeletonOf,
  type Document,
  type Operation,
  type Parameter,
} from "./openapi";

interface Props {
  document: Document;
  operation: Operation;
  token: string;
}

export function TryIt({ document, operation, token }: Props): JSX.Element {
  const { method, parameters } = operation;
  const bodySchema = schemaOf(operation.requestBody);
  const { values, change } = useValues<Record<string, string>>({});
  const [body, setBody] = useState(
    bodySchema ? JSON.stringify(skeletonOf(document, bodySchema), null, 2) : "",
  );
  const [reply, setReply] = useState<string>();

  const given = (place: Parameter["in"]): Record<string, string> =>
    Object.fromEntries(
      parameters.flatMap(({ name, in: at, explode }): [string, string][] => {
        if (at !== place || !values[name]) return [];
        return explode ? [...new URLSearchParams(values[name])] : [[name, values[name]]];
      }),
    );
  const path = operation.path.replace(/\{(\w+)\}/g, (whole, name: string) =>
    values[name] ? encodeURIComponent(values[name]) : whole,
  );
  const url = withQuery(path, given("query"));
  const headers = { ...given("header"), ...(body && { "Content-Type": "application/json" }) };

  const curl = [
    `curl${method === "GET" ? "" : ` -X ${method}`} ${shellQuoted(location.origin + url)}`,
    ...(operation.security.length && (token || login.csrfToken)
      ? ['-H "Authorization: Bearer $TOKEN"']
      : []),
    ...Object.entries(headers).map(([name, value]) => `-H ${shellQuoted(`${name}: ${value}`)}`),
    ...(body ? [`-d ${shellQuoted(body)}`] : []),
  ].join(" \\\n  ");

  async function send(): Promise<void> {
    const missing = parameters.find(({ name, in: at }) => at === "path" && !values[name]);
    if (missing) throw faultAt(`/${missing.name}`, "This is part of the path, so it is required.");
    const credentials: Record<string, string> = token
      ? { Authorization: `Bearer ${token}` }
      : { "X-CSRF-Token": login.csrfToken ?? "" };
    const response = await fetch(url, {
      method,
      body: body || undefined,
      headers: { ...headers, ...credentials },
    }).catch(() => {
      throw new Problem(
        0,
        "unsent",
        "It could not be sent. Check the connection, the token and the headers.",
      );
    });
    const text = await response.text();
    const shown = ["ETag", "Location", "Retry-After", "X-Request-Id"].filter((name) =>
      response.headers.has(name),
    );
    const head = [
      `${response.status} ${response.statusText}`,
      ...shown.map((name) => `${name}: ${response.headers.get(name) ?? ""}`),
    ];
    const isJson = /[/+]json/.test(response.headers.get("Content-Type") ?? "");
    const laidOut = text && isJson ? JSON.stringify(JSON.parse(text), null, 2) : text;
    setReply(`${head.join("\n")}\n\n${laidOut}`);
  }

  return (
    <div class="stack tight">
      <Form submit={`Send ${method}`} onSubmit={send}>
        {parameters.length > 0 && (
          <div class="fields wide">
            {parameters.map(({ name, description, schema }) => (
              <div key={name}>
                <TextField
                  label={name}
                  name={name}
                  placeholder={describeType(schema)}
                  value={values[name] ?? ""}
                  onChange={(value) => change({ [name]: value })}
                />
                {description && (
                  <small>
                    <Prose text={description} />
                  </small>
                )}
              </div>
            ))}
          </div>
        )}
        {bodySchema && (
          <div class="code">
            <ProseField label="Body" name="body" value={body} onChange={setBody} />
          </div>
        )}
      </Form>
      <pre tabIndex={0} role="group" aria-label="The same call with curl">
        {curl}
      </pre>
      {reply && (
        <pre tabIndex={0} role="status" aria-label="Reply">
          {reply}
        </pre>
      )}
    </div>
  );
}
