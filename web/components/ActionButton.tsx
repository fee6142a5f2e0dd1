import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../lib/useAction";
import { Dialog } from "./Dialog";
import { Form } from "./Form";

interface Props {
  work: () => Promise<unknown>;
  look?: "primary" | "danger" | "quiet";
  /** Where several buttons have the same words. */
  label?: string;
  children: ComponentChildren;
}

/** A button that calls the server, and says beside itself if that fails. */
export function ActionButton({ work, look, label, children }: Props): JSX.Element {
  const { run, busy, problem } = useAction(work);
  return (
    <>
      <button
        type="button"
        class={`button ${look ?? ""}`}
        aria-label={label}
        aria-busy={busy}
        onClick={run}
      >
        {children}
      </button>
      {problem && (
        <p class="fault" role="alert">
          {problem.reason}
        </p>
      )}
    </>
  );
}

interface ConfirmProps extends Props {
  question: string;
  consequence: string;
  children: string;
}

/** As ActionButton, for what is hard to undo. */
export function ConfirmButton(props: ConfirmProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <button
        type="button"
        class={`button ${props.look ?? ""}`}
        aria-label={props.label}
        onClick={() => setAsking(true)}
      >
        {props.children}
      </button>
      {asking && (
        <Dialog title={props.question} onClose={close}>
          <Form
            submit={props.children}
            danger
            onSubmit={() => props.work().then(close)}
            onCancel={close}
          >
            <p>{props.consequence}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
