import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { Dialog } from "../../components/Dialog";
import { Section } from "../../components/Page";
import type { Schemas } from "../../lib/types";
import { currenciesOf, Price, Totals } from "./Costs";
import type { NamedText, RosterList, RosterNode } from "./list";
import { Markup, unmarked } from "./Markup";
import { Details, Name, Notes, Roster, Selection } from "./Selection";

type Lines = Map<string, Schemas["SheetLine"]>;

interface ForceProps {
  force: RosterNode;
  pointer: string;
  /** The server's. A selection that has none is a setting, and not a unit. */
  lines: Lines;
  /** The force that it is inside. */
  outer?: RosterNode;
}

function Forces({ force, pointer, lines }: ForceProps): JSX.Element {
  return (
    <>
      {force.forces?.map((inner, place) => {
        const at = `${pointer}/forces/${place}`;
        const outer = pointer ? force : undefined;
        return (
          lines.has(at) && <Force key={at} force={inner} pointer={at} lines={lines} outer={outer} />
        );
      })}
    </>
  );
}

function Force({ force, pointer, lines, outer }: ForceProps): JSX.Element {
  const { currencies } = useContext(Roster);
  const selections = (force.selections ?? []).map((node, place) => ({
    node,
    place,
    line: lines.get(`${pointer}/selections/${place}`),
  }));
  return (
    <section class={outer ? "roster-force roster-inner" : "roster-force"}>
      <div class="roster-head">
        <div>
          <h2>
            <Name node={force} />
          </h2>
          {force.catalogue !== outer?.catalogue && <small>{force.catalogue}</small>}
        </div>
        <Price node={force} currencies={currencies} />
      </div>
      <Notes notes={force.notes} />
      <div class="roster-cards">
        <div class="roster-settings">
          {selections.map(
            ({ node, place, line }) =>
              !line && (
                <div key={place} class="roster-setting">
                  <Selection node={node} />
                </div>
              ),
          )}
          <Details nodes={[force]} label="The force’s rules" aside />
        </div>
        {selections.map(
          ({ node, place, line }) =>
            line && (
              <article key={place} class="card roster-unit">
                <Selection node={node} line={line} />
              </article>
            ),
        )}
      </div>
      <Forces force={force} pointer={pointer} lines={lines} />
    </section>
  );
}

function RuleText({ text }: NamedText): JSX.Element {
  return (
    <p class="roster-text">
      <Markup text={text ?? "The file gives no text for this rule."} />
    </p>
  );
}

function Glossary({ rules }: { rules: NamedText[] }): JSX.Element {
  const title = ({ name }: NamedText): string => unmarked(name ?? "Unnamed rule");
  const sorted = [...rules].sort((a, b) => title(a).localeCompare(title(b)));
  return (
    <Section title="Rules">
      <dl class="roster-glossary">
        {sorted.map((rule, place) => (
          <div key={place}>
            <dt>{title(rule)}</dt>
            <dd>
              <RuleText {...rule} />
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

interface Props {
  /** The `list` of an army whose ruleset is "roster". */
  list: object;
  sheet: Schemas["Sheet"];
}

/** An imported list, to read at the table or to print. */
export function RosterSheet({ list: stored, sheet }: Props): JSX.Element {
  const list: RosterList = stored;
  const [brief, setBrief] = useState(false);
  const [rule, showRule] = useState<NamedText>();
  const lines: Lines = new Map(sheet.lines.map((line) => [line.pointer, line]));
  const points = sheet.lines.reduce((sum, line) => sum + (line.depth ? 0 : line.points), 0);
  const currencies = currenciesOf(list, points);

  return (
    <Roster.Provider value={{ list, currencies, brief, showRule }}>
      <div class="roster">
        <div class="roster-top">
          <Totals list={list} currencies={currencies} />
          <label class="checkbox screen-only">
            <input type="checkbox" checked={!brief} onChange={() => setBrief(!brief)} />
            Full details
          </label>
        </div>
        <Notes notes={list.notes} />
        <Forces force={{ forces: list.forces }} pointer="" lines={lines} />
        {!brief && !!list.rules?.length && <Glossary rules={list.rules} />}
      </div>
      {rule && (
        <Dialog title={unmarked(rule.name ?? "Rule")} onClose={() => showRule(undefined)}>
          <RuleText {...rule} />
        </Dialog>
      )}
    </Roster.Provider>
  );
}
