// Reading and trying the API, drawn from its OpenAPI document.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TextField } from "../components/fields";
import { LoadedPage } from "../components/Loaded";
import { Page, Section } from "../components/Page";
import { API, get } from "../lib/api";
import { useLoad } from "../lib/useLoad";
import {
  describeType,
  operationsOf,
  resolve,
  schemaOf,
  type Document,
  type Operation,
  type Schema,
} from "./openapi";
import { Prose } from "./Prose";
import { TryIt } from "./TryIt";

function Fields({
  document,
  schema,
  input,
}: {
  document: Document;
  schema: Schema;
  input?: boolean;
}): JSX.Element | null {
  const { properties, required } = resolve(document, schema.items ?? schema);
  if (!properties) return null;
  return (
    <ul class="schema">
      {Object.entries(properties).map(([name, field]) => (
        <li key={name}>
          <code>{name}</code>{" "}
          <small>
            {describeType(field)}
            {input
              ? required?.includes(name) && ", required"
              : Array.isArray(field.type) && ", or null"}
          </small>{" "}
          <Prose text={field.description ?? ""} />
          <Fields document={document} schema={field} input={input} />
        </li>
      ))}
    </ul>
  );
}

function OperationRow(props: {
  document: Document;
  operation: Operation;
  token: string;
}): JSX.Element {
  const { document, operation } = props;
  const [open, setOpen] = useState(location.hash === `#${operation.operationId}`);
  const [status, response] = Object.entries(operation.responses)[0] ?? [];
  const [body, reply] = [schemaOf(operation.requestBody), schemaOf(response)];

  function toggle(event: { currentTarget: HTMLDetailsElement }): void {
    setOpen(event.currentTarget.open);
    if (event.currentTarget.open) history.replaceState(null, "", `#${operation.operationId}`);
  }

  return (
    <li>
      <details id={operation.operationId} class="operation" open={open} onToggle={toggle}>
        <summary>
          <span class={`method ${operation.method.toLowerCase()}`}>{operation.method}</span>
          <code>{operation.path.replace(API, "")}</code>
          <small>{operation.summary}</small>
        </summary>
        {open && (
          <div class="columns">
            <div class="stack tight">
              <p class="prose">
                <Prose text={operation.description} />
              </p>
              {body && <h3>Takes</h3>}
              {body && <Fields document={document} schema={body} input />}
              <h3>Gives {status}</h3>
              {reply && <Fields document={document} schema={reply} />}
            </div>
            <div class="stack tight">
              <h3>Try it</h3>
              <TryIt {...props} />
            </div>
          </div>
        )}
      </details>
    </li>
  );
}

export function ApiPage(): JSX.Element {
  const load = useLoad("openapi", () => get<Document>("/openapi.json"));
  const [token, setToken] = useState("");
  const drawn = !!load.value;
  useEffect(() => {
    if (drawn) window.document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [drawn]);
  const download = (
    <a class="button" href={`${API}/openapi.json`} target="_blank">
      OpenAPI document
    </a>
  );
  return (
    <LoadedPage from={load}>
      {(document) => (
        <Page
          title="The API"
          about="Everything that these pages do, a program can do."
          actions={download}
        >
          <div class="card columns">
            <p>
              Routes are under <code>/api/v1</code>, except the two health checks.{" "}
              <Prose text={document.info.description} />
            </p>
            <TextField
              label="Token to try with"
              type="password"
              hint="With none, calls are made as whoever is logged in here. They are real: a write changes real data."
              name="token"
              value={token}
              onChange={setToken}
            />
          </div>
          {document.tags.map((tag) => (
            <Section key={tag.name} title={tag.name}>
              <p>
                <Prose text={tag.description} />
              </p>
              <ul class="rows">
                {operationsOf(document)
                  .filter(({ tags }) => tags.includes(tag.name))
                  .map((operation) => (
                    <OperationRow
                      key={operation.operationId}
                      document={document}
                      operation={operation}
                      token={token.trim()}
                    />
                  ))}
              </ul>
            </Section>
          ))}
        </Page>
      )}
    </LoadedPage>
  );
}
