// The page on which an army is edited.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Faults } from "../../components/Form";
import { useUndoKeys } from "../../components/HistoryButton";
import { PrintButton } from "../../components/PrintButton";
import { UndoToast } from "../../components/UndoToast";
import { get, withQuery, type Tagged } from "../../lib/api";
import { counted, dotted, formatNumber } from "../../lib/format";
import { orLastKnown } from "../../lib/lastKnown";
import type { Army, Catalogue } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { useAsked } from "../../lib/useTool";
import { ArmyFrame, CopyArmyButton, DeleteButton } from "../ArmyFrame";
import { ArmySheet } from "../ArmySheet";
import { Autosave } from "../autosave";
import type { ArmyInput } from "../drafts";
import { pointerOf, rowKey } from "../list";
import { Facts, Violations } from "../parts";
import { systemOf, type Part } from "../systems";
import { numberAt, textAt } from "../systems/system";
import { Clash } from "./Clash";
import { EditingContext, useEditing } from "./editing";
import { asFinding, findingsOf, linesById, roughPoints, WHOLE_ARMY, type Check } from "./findings";
import { Groups } from "./Groups";
import { HeadingFields } from "./HeadingFields";
import { Leader } from "./Piece";
import { UpgradeNotice } from "./Pinning";
import { Tally } from "./Tally";
import { anchorOf, usePanels } from "./usePanels";

function useAutosave(loaded: Tagged<Army>): Autosave {
  const [, redraw] = useState({});
  const [autosave] = useState(() => Autosave.of(loaded));
  useLayoutEffect(() => autosave.watch(() => redraw({})), [autosave]);
  useLayoutEffect(() => autosave.catchUp(loaded), [autosave, loaded]);

  useUndoKeys((way) => autosave.travel(way), "input[type=search]");
  return autosave;
}

function Tree(): JSX.Element {
  const { system, findings } = useEditing();
  const row = [rowKey(system, 0)];
  return (
    <div id={anchorOf(WHOLE_ARMY)} class="stack" data-holds={0} data-row={pointerOf(row)}>
      <Violations violations={findings.filter(({ id }) => id === WHOLE_ARMY)} />
      {system.commander && (
        <ul class="card group units">
          <Leader path={[system.commander]} tier={0} />
        </ul>
      )}
      <Groups row={row} tier={0} />
    </div>
  );
}

export function Builder({ loaded }: { loaded: Tagged<Army> }): JSX.Element {
  const autosave = useAutosave(loaded);
  const panels = usePanels();
  const faultList = useRef<HTMLElement>(null);
  /** The offer to undo lasts until the army changes again. */
  const [removal, setRemoval] = useState<{ name: string; left: ArmyInput }>();
  const { army } = autosave;
  const list: Part = army.list;
  const system = systemOf(army.ruleset);

  const cataloguePath = withQuery(`/catalogues/${army.catalogue ?? ""}`, {
    version: String(army.catalogue_version ?? ""),
  });
  const catalogue = useLoad(cataloguePath, async () =>
    army.catalogue ? orLastKnown(cataloguePath, get<Catalogue>(cataloguePath)) : null,
  );

  const asked = useAsked<Check>("/armies/check", system ? { ...army, name: "Any" } : null);
  const check: Check = asked.reply ?? loaded.body;
  const lines = linesById(check);
  const faults = [
    ...(asked.problem?.faults ?? []),
    ...(autosave.saved ? [] : (autosave.problem?.faults ?? [])).filter(
      ({ pointer }) => !system || pointer === "/name",
    ),
  ];
  const rough = !!asked.problem;
  const findings = [
    ...faults.map((fault) => asFinding(system, list, fault)),
    ...(asked.problem?.passing ? [] : findingsOf(check)),
  ];
  const points = rough && system ? roughPoints(system, list, lines) : check.points;
  const limit = numberAt(list, "points_limit");

  const editing = system && {
    ...{ system, list, check, lines, findings, panels },
    catalogue: army.catalogue ? catalogue : undefined,
    points: limit
      ? `${formatNumber(points)} of ${counted(limit, "point")}`
      : counted(points, "point"),
    setList: (next: Part, what?: string) => autosave.change({ list: next }, what),
    removeFromList(next: Part, name: string, whole: boolean): void {
      if (whole) autosave.checkpoint();
      autosave.change({ list: next });
      setRemoval({ name, left: autosave.army });
    },
  };

  return (
    <ArmyFrame
      id={loaded.body.id}
      army={army}
      about={dotted(textAt(list, "game") || system?.name, textAt(list, "faction"))}
    >
      <div class="builder">
        <div class="stack screen-only">
          {autosave.theirs && <Clash autosave={autosave} theirs={autosave.theirs.body} />}
          {catalogue.value && <UpgradeNotice catalogue={catalogue.value} autosave={autosave} />}
          <Faults.Provider value={faults}>
            <HeadingFields
              system={system}
              autosave={autosave}
              findings={findings}
              panels={panels}
            />
            {editing ? (
              <EditingContext.Provider value={editing}>
                <Tree />
              </EditingContext.Provider>
            ) : (
              <p class="hint">
                To change an imported roster's units, change it where it was made, and import it
                again.
              </p>
            )}
          </Faults.Provider>
        </div>
        <div class="builder-aside">
          <Tally
            {...{ points, limit, rough, autosave }}
            legal={check.legal}
            faults={findings.filter(({ severity }) => severity === "error").length}
            onFaults={() => faultList.current?.focus()}
          />
          {findings.length > 0 && (
            <section
              ref={faultList}
              tabIndex={-1}
              class="card stack tight screen-only"
              aria-label="Faults and warnings"
            >
              <h2>To look at</h2>
              <Violations violations={findings} onFollow={({ id }) => panels.reveal(id)} />
            </section>
          )}
          {check.sheet.facts.length > 0 && (
            <section class="card stack tight screen-only" aria-label="On the table">
              <h2>On the table</h2>
              <Facts facts={check.sheet.facts} />
              {system?.footnote && <p class="hint">{system.footnote}</p>}
            </section>
          )}
          <div class="buttons">
            <PrintButton />
            <CopyArmyButton army={army} />
            <DeleteButton
              id={loaded.body.id}
              name={army.name}
              onDeleted={() => autosave.abandon()}
            />
          </div>
        </div>
      </div>
      {removal?.left === army && (
        <UndoToast
          removal={removal}
          onUndo={() => autosave.travel("undo")}
          onDismiss={() => setRemoval(undefined)}
        />
      )}
      <div class="print-only">
        <ArmySheet army={{ ...check, ruleset: army.ruleset }} />
      </div>
    </ArmyFrame>
  );
}
