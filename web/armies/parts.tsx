// What every game's lists are shown with.
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../components/Icon";
import { Stamp } from "../components/Notice";
import { capital, counted, dotted, formatNumber } from "../lib/format";
import { gameName } from "../lib/session";
import type { Army, Sheet, SheetLine, Violation } from "../lib/types";

export function LegalStamp({ legal }: { legal: boolean | null }): JSX.Element {
  if (legal === null) return <Stamp>Not checked</Stamp>;
  return <Stamp tone={legal ? "good" : "bad"}>{legal ? "Legal" : "Not legal"}</Stamp>;
}

export function describeArmy(army: Pick<Army, "game" | "faction" | "points">): string {
  return dotted(army.game && gameName(army.game), army.faction, counted(army.points, "point"));
}

/** A number stays on the same line as what it counts. */
const unbroken = (text: string): string =>
  text.replace(/(\d) /g, "$1\u00a0").replace(/ (\d+)(?=,|$)/g, "\u00a0$1");

export function Facts({ facts = [] }: { facts?: Sheet["facts"] }): JSX.Element | null {
  if (!facts.length) return null;
  return (
    <span class="facts">
      {facts.map(({ name, text }) => (
        <span key={name}>{text} </span>
      ))}
    </span>
  );
}

interface LineProps {
  line: Partial<SheetLine> & { name: string };
  picture?: JSX.Element;
  children?: ComponentChildren;
}

/** A group, a leader or a unit: picture, name, numbers and points. */
export function Line({ line, picture, children }: LineProps): JSX.Element {
  const { name, entry_name, profile, options, notes, number, points } = line;
  const about = dotted(entry_name !== name && entry_name, profile && capital(profile));
  return (
    <span class={picture ? "unit-line" : "unit-line group-line"}>
      {picture}
      <strong>
        {number && <span class="unit-number">{number} </span>}
        {name}
      </strong>{" "}
      <span class="unit-about">
        {about && <small>{unbroken(about)} </small>}
        {!!options?.length && <small>With {options.join(", ")} </small>}
        <Facts facts={line.facts} />
        {notes && <small class="unit-notes">{notes} </small>}
        {children}
      </span>{" "}
      {points !== undefined && (
        <span class="points">
          {formatNumber(points)}
          <span class="unseen"> points</span>
        </span>
      )}
    </span>
  );
}

interface ViolationsProps<V> {
  violations: V[];
  /** Makes each one a link to the part that it is about. */
  onFollow?: (violation: V) => void;
}

export function Violations<V extends Violation>({
  violations,
  onFollow,
}: ViolationsProps<V>): JSX.Element | null {
  if (!violations.length) return null;
  return (
    <ul class="violations">
      {violations.map((violation, place) => (
        <li key={place} class={violation.severity}>
          <Icon name={violation.severity === "error" ? "cross" : "warning"} />
          <span class="unseen">{violation.severity === "error" ? "Fault: " : "Warning: "}</span>
          {onFollow ? (
            <button type="button" onClick={() => onFollow(violation)}>
              {violation.detail}
            </button>
          ) : (
            violation.detail
          )}
        </li>
      ))}
    </ul>
  );
}
