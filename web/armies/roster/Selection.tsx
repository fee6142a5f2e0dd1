import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { dotted, formatNumber } from "../../lib/format";
import { distinct } from "../../lib/lists";
import { Roster } from "./context";
import { Price } from "./Costs";
import { atPlaces, within, type RosterNode } from "./list";
import { Markup } from "./Markup";
import { Profiles } from "./Profiles";

export function Name({ node }: { node: RosterNode }): JSX.Element {
  const count = node.count ?? 1;
  return (
    <>
      {count > 1 && `${formatNumber(count)}× `}
      <Markup text={node.name ?? "Unnamed"} />
      {node.entry_name && <span class="roster-aside"> ({node.entry_name})</span>}
    </>
  );
}

export function Notes({ notes }: { notes?: string | null }): JSX.Element | null {
  return notes ? <p class="roster-text roster-notes">{notes}</p> : null;
}

function ownsALine({ kind, selections, notes }: RosterNode): boolean {
  return kind === "model" || kind === "unit" || !!selections?.length || !!notes;
}

/** Plain options run on in a line. A model, or an option with options, has a line of its own. */
function Options({ of: { selections } }: { of: RosterNode }): JSX.Element | null {
  const { currencies } = useContext(Roster);
  if (!selections?.length) return null;
  const ordered = [...selections].sort((a, b) => Number(ownsALine(a)) - Number(ownsALine(b)));
  return (
    <ul class="roster-options">
      {ordered.map((option, place) => (
        <li key={place} class={ownsALine(option) ? "roster-branch" : "roster-leaf"}>
          <span class="roster-option">
            <Name node={option} />
          </span>
          <Price node={{ costs: option.costs }} currencies={currencies} />
          <Notes notes={option.notes} />
          <Options of={option} />
        </li>
      ))}
    </ul>
  );
}

/** The profiles, rules and keywords of all these nodes, once each. */
export function Details({ nodes }: { nodes: RosterNode[] }): JSX.Element | null {
  const { list, showRule } = useContext(Roster);
  const places = (key: "profiles" | "rules"): number[] => nodes.flatMap((node) => node[key] ?? []);
  const rules = atPlaces(list.rules, places("rules"));
  const keywords = distinct(nodes.flatMap((node) => node.keywords ?? []));
  const profiles = atPlaces(list.profiles, places("profiles"));
  if (!profiles.length && !rules.length && !keywords.length) return null;
  return (
    <div class="roster-details">
      <Profiles profiles={profiles} />
      {rules.length > 0 && (
        <p class="roster-rules">
          <span class="roster-label">Rules</span>
          {rules.map((rule, place) => (
            <button key={place} type="button" onClick={() => showRule(rule)}>
              <Markup text={rule.name ?? "Unnamed rule"} />
            </button>
          ))}
        </p>
      )}
      {keywords.length > 0 && (
        <p class="roster-keywords">
          <span class="roster-label">Keywords</span> {dotted(...keywords)}
        </p>
      )}
    </div>
  );
}

/** All that a unit or a setting has, below its name. */
export function Contents({ node }: { node: RosterNode }): JSX.Element {
  return (
    <>
      <Notes notes={node.notes} />
      <Options of={node} />
      <Details nodes={within(node)} />
    </>
  );
}
