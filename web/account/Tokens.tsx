import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { Form } from "../components/Form";
import { Loaded } from "../components/Loaded";
import { Section } from "../components/Page";
import { Secret } from "../components/Secret";
import { getAll, post, remove } from "../lib/api";
import { dotted, formatInstant } from "../lib/format";
import type { Token } from "../lib/types";
import { useLoad } from "../lib/useLoad";

interface Props {
  title: string;
  about: string;
  /** Where they are listed and made. */
  path: string;
  body: unknown;
  onMade: () => void;
  /** The fields that fill in `body`. */
  children: ComponentChildren;
}

/** An account's or a club's API tokens. */
export function Tokens({ title, about, path, body, onMade, children }: Props): JSX.Element {
  const tokens = useLoad(path, () => getAll<Token>(path));
  const [dialog, setDialog] = useState<{ secret?: string }>();
  const close = (): void => setDialog(undefined);

  async function make(): Promise<void> {
    setDialog({ secret: (await post<Token>(path, body)).token });
    onMade();
    await tokens.reload();
  }

  const row = (token: Token): JSX.Element => (
    <li key={token.id} class="row">
      <div>
        <strong>{token.name ?? "Unnamed token"}</strong>
        <small>
          {dotted(
            token.scope === "read" ? "Reads" : "Reads and writes",
            formatInstant(token.created_at),
          )}
        </small>
      </div>
      <ConfirmButton
        look="quiet"
        label={`Revoke ${token.name ?? "the unnamed token"}`}
        question="Revoke this token?"
        consequence="Any program that uses it stops working at once."
        work={() => remove(`/tokens/${token.id}`).then(tokens.reload)}
      >
        Revoke
      </ConfirmButton>
    </li>
  );

  return (
    <Section title={title}>
      <p>
        {about} <a href="/developers">See what the API offers</a>.
      </p>
      <Loaded from={tokens}>
        {(all) => all.length > 0 && <ul class="rows">{all.map(row)}</ul>}
      </Loaded>
      <button type="button" class="button" onClick={() => setDialog({})}>
        Make a token
      </button>
      {dialog && (
        <Dialog title="A new token" onClose={close}>
          {dialog.secret ? (
            <Secret
              label="Your token"
              value={dialog.secret}
              hint="Copy it now. It is not shown again."
            />
          ) : (
            <Form submit="Make it" onSubmit={make} onCancel={close}>
              {children}
            </Form>
          )}
        </Dialog>
      )}
    </Section>
  );
}
