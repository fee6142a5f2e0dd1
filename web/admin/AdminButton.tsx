import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CurrentPasswordField } from "../account/LoginForms";
import { Dialog } from "../components/Dialog";
import { Form } from "../components/Form";
import { put } from "../lib/api";
import type { User } from "../lib/types";
import { useValues } from "../lib/useDraft";

interface Props {
  account: User;
  /** Whether it is the reader's own. */
  own: boolean;
  onSaved: () => Promise<void>;
}

function wordsFor({ account, own }: Props): Record<"verb" | "question" | "consequence", string> {
  if (!account.admin)
    return {
      verb: "Make admin",
      question: `Make ${account.username} an admin?`,
      consequence:
        "They can do all that you can here: reset any password, download backups of every club, and remove you as an admin.",
    };
  return own
    ? {
        verb: "Step down",
        question: "Step down as an admin?",
        consequence: "You keep your account and your clubs. Only another admin can undo this.",
      }
    : {
        verb: "Remove admin",
        question: `Remove ${account.username} as an admin?`,
        consequence: "They keep their account and their clubs.",
      };
}

function AdminDialog(props: Props & { close: () => void }): JSX.Element {
  const { account, onSaved, close } = props;
  const { verb, question, consequence } = wordsFor(props);
  const { values, bind } = useValues({ password: "" });
  async function save(): Promise<void> {
    await put(`/users/${account.id}/admin`, { ...values, admin: !account.admin });
    close();
    await onSaved();
  }
  return (
    <Dialog title={question} onClose={close}>
      <Form submit={verb} danger={account.admin} onSubmit={save} onCancel={close}>
        <p>{consequence}</p>
        <CurrentPasswordField label="Your password" {...bind("password")} />
      </Form>
    </Dialog>
  );
}

/** Makes an account an admin, or an admin an ordinary account. */
export function AdminButton(props: Props): JSX.Element {
  // As it was when asked, so that another admin's change cannot turn the question round.
  const [asked, setAsked] = useState<User>();
  const { verb } = wordsFor(props);
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={`${verb}: ${props.account.username}`}
        onClick={() => setAsked(props.account)}
      >
        {verb}
      </button>
      {asked && <AdminDialog {...props} account={asked} close={() => setAsked(undefined)} />}
    </>
  );
}
