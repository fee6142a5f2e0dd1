import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ActionButton } from "../components/ActionButton";
import { TextField } from "../components/fields";
import { Faults } from "../components/Form";
import { LoadedPage } from "../components/Loaded";
import { Notice, Stamp } from "../components/Notice";
import { Page } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { call, post, type Problem, type Tagged } from "../lib/api";
import { counted, dotted, formatNumber } from "../lib/format";
import { gameName } from "../lib/session";
import type { Army, ListCheck } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { useTool } from "../lib/useTool";
import { Autosave } from "./autosave";
import { Editor } from "./book-of-war/Editor";
import { asViolation, listOf, loadCatalogues, RULESET, type Catalogue } from "./book-of-war/list";
import { Sheet } from "./book-of-war/Sheet";
import { ListSummary } from "./ListSummary";
import { DeleteArmyButton, LegalStamp, Violations } from "./parts";

function useAutosave(loaded: Tagged<Army>): Autosave {
  const [, redraw] = useState({});
  const [autosave] = useState(() => Autosave.of(loaded));
  useLayoutEffect(() => autosave.watch(() => redraw({})), [autosave]);
  useEffect(() => autosave.catchUp(loaded), [autosave, loaded]);
  return autosave;
}

function saveWords({ saved, problem, theirs }: Autosave): string {
  if (saved) return "Saved";
  if (problem?.passing) return "No connection. Kept on this device";
  if (theirs) return "Not saved";
  if (problem?.faults.length) return "Not saved until what is marked in red is mended";
  return problem ? `Not saved. ${problem.message}` : "Saving…";
}

interface Checked {
  check: ListCheck;
  problem?: Problem;
}

function Tally({
  checked,
  limit,
  autosave,
}: {
  checked: Checked;
  limit?: number;
  autosave: Autosave;
}): JSX.Element {
  const { points, legal, violations } = checked.check;
  const faults = violations.filter(({ severity }) => severity === "error").length;
  const verdict = legal ? (
    <LegalStamp legal />
  ) : (
    <Stamp tone="bad">{counted(faults, "fault")}</Stamp>
  );
  return (
    <div class="tally">
      <p role="status" aria-label="Points and faults">
        <span>
          <strong>{formatNumber(points)}</strong>{" "}
          {limit ? `of ${counted(limit, "point")}` : "points"}
        </span>{" "}
        {checked.problem ? <Stamp>Not checked</Stamp> : verdict}
      </p>
      {!!limit && (
        <div class={points > limit ? "meter over" : "meter"}>
          <span style={{ width: `${Math.min(100, (100 * points) / limit)}%` }} />
        </div>
      )}
      <small class={autosave.problem ? "fault" : undefined}>{saveWords(autosave)}</small>
      {autosave.theirs && (
        <Notice tone="bad">
          <p>This army has been changed on another device.</p>
          <div class="buttons">
            <button type="button" class="button" onClick={() => autosave.settle("theirs")}>
              Take that version
            </button>
            <button type="button" class="button" onClick={() => autosave.settle("mine")}>
              Keep this one
            </button>
          </div>
        </Notice>
      )}
    </div>
  );
}

function Builder({
  loaded,
  catalogues,
}: {
  loaded: Tagged<Army>;
  catalogues: Catalogue[];
}): JSX.Element {
  const { route } = useLocation();
  const autosave = useAutosave(loaded);
  const { army } = autosave;
  const { reply: check = loaded.body, problem } = useTool<ListCheck>(army.ruleset, "check", {
    list: army.list,
  });
  const checked = { check, problem };
  const list = listOf(army.list);
  const faults = [
    ...(checked.problem?.faults ?? []),
    ...(autosave.problem?.faults ?? []).filter(({ pointer }) => pointer === "/name"),
  ];

  const violations = [...faults.map((fault) => asViolation(list, fault)), ...check.violations];

  async function copy(): Promise<void> {
    const name = `${Array.from(army.name).slice(0, 190).join("")} (copy)`;
    route(`/armies/${(await post<Army>("/armies", { ...army, name })).id}`);
  }

  return (
    <Page
      title={army.name.trim() || "Unnamed army"}
      about={dotted(gameName(army.ruleset), list.faction)}
      back={{ href: "/armies", label: "Your armies" }}
    >
      <div class="builder">
        <div class="stack screen-only">
          <Faults.Provider value={faults}>
            <Editor
              list={list}
              catalogues={catalogues}
              violations={violations}
              onChange={(next) => autosave.change({ list: { ...next } })}
            >
              <TextField
                label="Army name"
                name="name"
                value={army.name}
                onChange={(name) => autosave.change({ name })}
              />
            </Editor>
          </Faults.Provider>
        </div>
        <div class="builder-aside">
          <Tally checked={checked} limit={list.points_limit} autosave={autosave} />
          {violations.length > 0 && (
            <section class="card stack tight screen-only" aria-label="Faults and warnings">
              <h2>To look at</h2>
              <Violations violations={violations} linked />
            </section>
          )}
          <div class="buttons">
            <PrintButton />
            <ActionButton work={copy}>Copy</ActionButton>
            <DeleteArmyButton
              army={{ ...loaded.body, name: army.name }}
              onDeleted={() => autosave.abandon()}
            />
          </div>
        </div>
      </div>
      <div class="print-only">
        <Sheet list={army.list} violations={check.violations} />
      </div>
    </Page>
  );
}

export function ArmyPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([call<Army>("GET", `/armies/${id}`), loadCatalogues()]),
  );
  return (
    <LoadedPage from={load}>
      {([army, catalogues]) =>
        army.body.ruleset === RULESET ? (
          <Builder loaded={army} catalogues={catalogues} />
        ) : (
          <Page
            title={army.body.name}
            about={gameName(army.body.ruleset)}
            back={{ href: "/armies", label: "Your armies" }}
            actions={<DeleteArmyButton army={army.body} />}
            narrow
          >
            <ListSummary army={army.body} />
          </Page>
        )
      }
    </LoadedPage>
  );
}
