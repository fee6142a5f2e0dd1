import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { SheetLine } from "../../lib/types";
import { Roster } from "./context";
import { Price } from "./Costs";
import { Fold } from "./Fold";
import type { RosterNode } from "./list";
import { unmarked } from "./Markup";
import { Contents, Details, Name, Notes } from "./Selection";

interface Props {
  force: RosterNode;
  pointer: string;
  /** The server's. A selection that has none is a setting, and not a unit. */
  lines: Map<string, SheetLine>;
  /** Whether a screen shows this unit or set-up. Paper shows them all. */
  shows: (node: RosterNode) => boolean;
  /** The force that it is inside. */
  outer?: RosterNode;
}

export function Forces({ force, pointer, lines, shows }: Props): JSX.Element {
  return (
    <>
      {force.forces?.map((inner, place) => {
        const at = `${pointer}/forces/${place}`;
        const outer = pointer ? force : undefined;
        return (
          lines.has(at) && (
            <Force key={at} force={inner} pointer={at} {...{ lines, shows, outer }} />
          )
        );
      })}
    </>
  );
}

/** A force's settings and its own rules, whose pages of text would come before the first unit. */
function SetUp({ force, pointer, lines, shows }: Props): JSX.Element | null {
  const { currencies } = useContext(Roster);
  const { profiles, rules, keywords } = force;
  const settings = (force.selections ?? []).filter(
    (_, place) => !lines.has(`${pointer}/selections/${place}`),
  );
  if (![settings, profiles, rules, keywords].some((items) => items?.length)) return null;
  const gist = lines
    .get(pointer)
    ?.facts?.map(({ text }) => unmarked(text))
    .join(" · ");
  const shown = shows({ selections: settings, profiles, rules, keywords });
  return (
    <div class={shown ? "roster-settings" : "roster-settings print-only"}>
      <Fold id={pointer} title="Set-up and rules" gist={gist}>
        {settings.map((node, place) => (
          <div key={place} class="roster-setting">
            <div class="roster-head">
              <h4>
                <Name node={node} />
              </h4>
              <Price node={node} currencies={currencies} />
            </div>
            <Contents node={node} />
          </div>
        ))}
        <Details nodes={[force]} />
      </Fold>
    </div>
  );
}

function Unit({
  node,
  line,
  shown,
}: {
  node: RosterNode;
  line: SheetLine;
  shown: boolean;
}): JSX.Element {
  const { currencies } = useContext(Roster);
  return (
    <article class={shown ? "card roster-unit" : "card roster-unit print-only"}>
      <Fold
        id={line.pointer}
        title={<Name node={node} />}
        about={line.profile}
        price={<Price node={node} currencies={currencies} />}
        gist={unmarked(line.options?.join(", ") ?? "")}
      >
        <Contents node={node} />
      </Fold>
    </article>
  );
}

function Force(props: Props): JSX.Element {
  const { force, pointer, lines, shows, outer } = props;
  const { currencies } = useContext(Roster);
  const classes = ["roster-force", outer && "roster-inner", !shows(force) && "roster-unfound"];
  return (
    <section class={classes.filter(Boolean).join(" ")}>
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
        <SetUp {...props} />
        {force.selections?.map((node, place) => {
          const line = lines.get(`${pointer}/selections/${place}`);
          return line && <Unit key={place} node={node} line={line} shown={shows(node)} />;
        })}
      </div>
      <Forces {...props} />
    </section>
  );
}
