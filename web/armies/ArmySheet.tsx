// An army to read or print.
import type { ComponentChildren, JSX } from "preact";
import { counted } from "../lib/format";
import { cardsOf } from "../lib/lists";
import type { Army, SheetLine } from "../lib/types";
import { partAt, pathOf } from "./list";
import { Facts, Line, Violations } from "./parts";
import { RosterSheet } from "./roster/RosterSheet";
import { systemOf, type Part, type System } from "./systems";

type Shown = Pick<Army, "ruleset" | "list" | "sheet" | "violations" | "legal"> &
  Partial<Pick<Army, "revision" | "points">>;

/** Under a map's fog, a list as played is cut down to the formations that were engaged. */
const isExcerpt = ({ revision }: Shown): boolean => revision === 0;

function caveatOf(army: Shown): string | false {
  if (isExcerpt(army))
    return `Only the formations that fought are shown: ${counted(army.points ?? 0, "point")}.`;
  return (
    army.legal === null && "Adjutant does not know this game's rules, so the list is not checked."
  );
}

function isCommander(lines: SheetLine[], card: number): boolean {
  return card === 0 && lines.every(({ role }) => role === "leader");
}

function SheetRow({
  system,
  list,
  line,
}: {
  system: System;
  list: Part;
  line: SheetLine;
}): JSX.Element {
  const kind = line.role === "group" ? undefined : system[line.role];
  const picture = kind && <kind.Picture part={partAt(list, pathOf(line.pointer)) ?? {}} />;
  return (
    <li class={kind ? undefined : line.depth ? "inner-head" : "outer-head"}>
      <Line line={line} picture={picture} />
    </li>
  );
}

function Lines({ system, army }: { system: System; army: Shown }): JSX.Element {
  const list: Part = army.list;
  // A sheet has a line for the commander even if the excerpt has left them out.
  const shown = army.sheet.lines.filter(
    ({ pointer }) => !isExcerpt(army) || partAt(list, pathOf(pointer)),
  );
  return (
    <>
      {list.notes && <p class="army-notes">{list.notes}</p>}
      <div class="sheet-cards">
        {cardsOf(shown).map((lines, card) => (
          <ul
            key={card}
            class={
              isCommander(lines, card) ? "card group units sheet-commander" : "card group units"
            }
          >
            {lines.map((line) => (
              <SheetRow key={line.pointer} system={system} list={list} line={line} />
            ))}
          </ul>
        ))}
      </div>
      {system.footnote && <p class="hint">{system.footnote}</p>}
    </>
  );
}

export function ArmySheet({
  army,
  action,
}: {
  army: Shown;
  action?: ComponentChildren;
}): JSX.Element {
  const system = systemOf(army.ruleset);
  const caveat = caveatOf(army);
  return (
    <div class="stack">
      <div class="sheet-top">
        <div class="stack tight">
          {caveat && <p class="hint">{caveat}</p>}
          {system && <Facts facts={army.sheet.facts} />}
        </div>
        {action}
      </div>
      <Violations violations={army.violations} />
      {system ? (
        <Lines system={system} army={army} />
      ) : (
        <RosterSheet list={army.list} sheet={army.sheet} />
      )}
    </div>
  );
}
