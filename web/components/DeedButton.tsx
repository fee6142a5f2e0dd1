// A button that opens a small form, for a ruling or another deed that takes a few answers.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { ProseField } from "./fields";
import { Form } from "./Form";
import { useDraft, type Bound, type Draft } from "../lib/useDraft";

interface Props<T> {
  words: string;
  /** Where several buttons have the same words. */
  label?: string;
  look?: "primary" | "quiet";
  title: string;
  submit: string;
  /** What the deed is done to. With the words, it names the draft. */
  subject: string;
  initial: T;
  send: (values: T, draft: Draft<T>) => Promise<unknown>;
  reload?: () => Promise<void>;
  children: (draft: Draft<T>) => ComponentChildren;
}

function DeedDialog<T>(props: Props<T> & { onClose: () => void }): JSX.Element {
  const draft = useDraft(`${props.words}:${props.subject}`, props.initial);

  async function send(): Promise<void> {
    await props.send(draft.values, draft);
    await props.reload?.();
    draft.discard();
    props.onClose();
  }

  return (
    <Dialog title={props.title} onClose={props.onClose} browsing>
      <Form submit={props.submit} onSubmit={send} onCancel={props.onClose} draft={draft}>
        {props.children(draft)}
      </Form>
    </Dialog>
  );
}

export function DeedButton<T>(props: Props<T>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`button ${props.look ?? ""}`}
        aria-label={props.label}
        onClick={() => setOpen(true)}
      >
        {props.words}
      </button>
      {open && <DeedDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ReasonField({
  needed,
  ...bound
}: Bound<string> & { needed?: boolean }): JSX.Element {
  const hint = `${needed ? "" : "Optional. "}It goes in the club's log.`;
  return <ProseField label="Why?" hint={hint} {...bound} />;
}
