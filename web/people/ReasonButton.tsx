import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { ProseField } from "../components/fields";
import { Form } from "../components/Form";
import { post } from "../lib/api";
import { useValues } from "../lib/useDraft";

interface Props {
  path: string;
  question: string;
  consequence: string;
  /** Where several buttons have the same words. */
  label: string;
  look?: "primary";
  onDone: () => Promise<unknown>;
  children: string;
}

export const REASON_HINT = "Optional. It goes in the club's log.";

/** Says what a ruling will do, asks why, and posts it. */
export function ReasonButton(props: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { values, bind } = useValues({ reason: "" });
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
        <Dialog title={props.question} onClose={close} browsing>
          <Form
            submit={props.children}
            onSubmit={() => post(props.path, values).then(props.onDone).then(close)}
            onCancel={close}
          >
            <p>{props.consequence}</p>
            <ProseField label="Reason" hint={REASON_HINT} {...bind("reason")} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
