import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "../../components/Dialog";
import { Form } from "../../components/Form";
import { useDraft, type Values } from "../../lib/useDraft";
import { promptly } from "./typed";

interface Props<T> {
  title: string;
  /** What is typed is kept under this name until the dialog is closed. */
  name: string;
  initial: T;
  submit: string;
  /** It may throw a fault, which keeps the dialog open. */
  onSubmit: (values: T) => void;
  onClose: () => void;
  remove?: { label: string; work: () => void };
  children: (fields: Values<T>) => ComponentChildren;
}

/** A form about one thing, whose answers go into the page's draft and not to the server. */
export function DraftDialog<T>(props: Props<T>): JSX.Element {
  const { title, name, initial, submit, onSubmit, onClose, remove, children } = props;
  const draft = useDraft(name, initial);
  function close(): void {
    draft.discard();
    onClose();
  }
  const thenClose = (work: () => void) => (): void => {
    work();
    close();
  };
  return (
    <Dialog title={title} onClose={close} browsing={!!remove}>
      <Form
        submit={submit}
        onSubmit={promptly(thenClose(() => onSubmit(draft.values)))}
        onCancel={close}
      >
        {children(draft)}
      </Form>
      {remove && (
        <button type="button" class="button quiet" onClick={thenClose(remove.work)}>
          {remove.label}
        </button>
      )}
    </Dialog>
  );
}
