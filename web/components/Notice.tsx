import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

export type Tone = "good" | "caution" | "bad" | "plain";

interface Props {
  tone?: Tone;
  children: ComponentChildren;
}

export function Notice({ tone = "plain", children }: Props): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

/** A word in the manner of a rubber stamp. */
export function Stamp({ tone = "plain", children }: Props): JSX.Element {
  return <span class={`stamp ${tone}`}>{children}</span>;
}

/** Stands where a list would be, and says what to do next. */
export function Empty(props: { icon: IconName; children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      {props.children}
    </div>
  );
}
