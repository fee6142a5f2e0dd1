import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/Dialog";
import type { Schemas } from "../../lib/types";
import { Roster } from "./context";
import { currenciesOf, Totals } from "./Costs";
import { Forces } from "./Forces";
import { Glossary, GLOSSARY, RuleText } from "./Glossary";
import type { NamedText, RosterList, RosterNode } from "./list";
import { unmarked } from "./Markup";
import { folded, mentions } from "./search";
import { Notes } from "./Selection";

interface Props {
  /** The `list` of an army whose ruleset is "roster". */
  list: object;
  sheet: Schemas["Sheet"];
}

/** An imported list, to read at the table or to print. */
export function RosterSheet({ list: stored, sheet }: Props): JSX.Element {
  const list: RosterList = stored;
  const [brief, setBrief] = useState(false);
  const [search, setSearch] = useState("");
  const [opened, setOpened] = useState(new Set<string>());
  const [rule, showRule] = useState<NamedText>();
  const lines = new Map(sheet.lines.map((line) => [line.pointer, line]));
  const points = sheet.lines.reduce((sum, line) => sum + (line.depth ? 0 : line.points), 0);
  const currencies = currenciesOf(list, points);

  const wanted = folded(search);
  const shows = (node: RosterNode): boolean => mentions(list, node, wanted);
  const rules = list.rules ?? [];
  const found = new Set(rules.filter(({ name }) => folded(name ?? "").includes(wanted)));
  const army = { forces: list.forces };

  function toggle(id: string): void {
    const next = new Set(opened);
    if (!next.delete(id)) next.add(id);
    setOpened(next);
  }
  const toggleAll = (): void => setOpened(new Set(opened.size ? [] : [...lines.keys(), GLOSSARY]));

  return (
    <Roster.Provider value={{ list, currencies, opened, toggle, showRule }}>
      <div class={brief ? "roster roster-brief" : "roster"}>
        <div class="roster-top">
          <Totals list={list} currencies={currencies} />
          <label class="checkbox screen-only">
            <input type="checkbox" checked={brief} onChange={() => setBrief(!brief)} />
            Brief print
          </label>
        </div>
        <Notes notes={list.notes} />
        <div class="roster-search screen-only">
          <input
            type="search"
            aria-label="Search by unit, weapon, keyword or rule"
            placeholder="Unit, weapon or rule"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <button type="button" class="button" onClick={toggleAll}>
            {opened.size ? "Close all" : "Open all"}
          </button>
        </div>
        {!found.size && !shows(army) && (
          <p class="screen-only" role="status">
            Nothing in this list matches “{search.trim()}”.
          </p>
        )}
        <Forces force={army} pointer="" lines={lines} shows={shows} />
        {rules.length > 0 && <Glossary rules={rules} found={found} />}
      </div>
      {rule && (
        <Dialog title={unmarked(rule.name ?? "Rule")} onClose={() => showRule(undefined)}>
          <RuleText {...rule} />
        </Dialog>
      )}
    </Roster.Provider>
  );
}
