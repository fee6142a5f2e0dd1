// What every rule system's lists are shown with.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ConfirmButton } from "../components/ActionButton";
import { Icon } from "../components/Icon";
import { Stamp } from "../components/Notice";
import { remove } from "../lib/api";
import type { Army, Violation } from "../lib/types";

export function LegalStamp({ legal }: { legal: boolean }): JSX.Element {
  return <Stamp tone={legal ? "good" : "bad"}>{legal ? "Legal" : "Not legal"}</Stamp>;
}

export function DeleteArmyButton(props: { army: Army; onDeleted?: () => void }): JSX.Element {
  const { route } = useLocation();

  async function disband(): Promise<void> {
    await remove(`/armies/${props.army.id}`);
    props.onDeleted?.();
    route("/armies", true);
  }

  return (
    <ConfirmButton
      question={`Delete ${props.army.name}?`}
      consequence="This cannot be undone. Battles keep the lists that they were played with."
      work={disband}
    >
      Delete
    </ConfirmButton>
  );
}

/** The id of the element that a violation's pointer is about. */
export function anchorOf(pointer: string): string {
  return `list${pointer.replaceAll("/", "-")}`;
}

function reveal(pointer: string): void {
  const element = document.getElementById(anchorOf(pointer));
  element?.querySelector(":scope > details")?.setAttribute("open", "");
  element?.scrollIntoView({ block: "center" });
  element
    ?.querySelector<HTMLElement>("summary, input, select, button")
    ?.focus({ preventScroll: true });
}

interface Props {
  violations: Violation[];
  /** Only those about this part of the list. */
  at?: string;
  /** Each leads to the part that it is about. */
  linked?: boolean;
}

export function Violations({ violations, at, linked }: Props): JSX.Element | null {
  const shown = violations.filter(({ pointer }) => at === undefined || pointer === at);
  if (!shown.length) return null;
  return (
    <ul class="violations">
      {shown.map(({ code, pointer, severity, detail }) => (
        <li key={code + pointer} class={severity}>
          <Icon name={severity === "error" ? "cross" : "warning"} />
          <span class="unseen">{severity === "error" ? "Fault: " : "Warning: "}</span>
          {linked ? (
            <button type="button" onClick={() => reveal(pointer)}>
              {detail}
            </button>
          ) : (
            detail
          )}
        </li>
      ))}
    </ul>
  );
}
