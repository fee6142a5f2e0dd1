import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../components/ActionButton";
import { Notice, Stamp } from "../components/Notice";
import { Page } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { homeOf } from "../leagues/ToTheMap";
import { call } from "../lib/api";
import { capital, counted, dotted, formatDay } from "../lib/format";
import { cardsOf } from "../lib/lists";
import { useLoad } from "../lib/useLoad";
import type { Ids } from "../shell/rows";
import { careerHref, giveOrder, type Force, type ForcePart, type ForceProps } from "./force";
import { Orders, ReinforceDialog } from "./Orders";
import { UnitState } from "./UnitState";
import { backToLists, UnlessWithheld } from "./Withheld";

const RESULT_NOUNS = { win: "win", draw: "draw", loss: "defeat" };

function UnitRow(props: ForceProps & { unit: ForcePart }): JSX.Element {
  const { league, unit } = props;
  const { player, may_pick, may_reinforce } = props.force.body;
  const [reinforcing, setReinforcing] = useState(false);
  const depleted = unit.destroyed || unit.strength < unit.full_strength;
  return (
    <li class="force-unit" aria-label={unit.name}>
      <div>
        <a href={careerHref(league, player, unit.id ?? "")}>{unit.name}</a>
        {unit.profile && <small>{capital(unit.profile)}</small>}
      </div>
      <UnitState unit={unit} />
      <div class="buttons">
        {may_pick && unit.pickable && (
          <ActionButton work={() => giveOrder(props, "downgrades", { unit: unit.id })}>
            {unit.next_dice === unit.dice ? "Downgrade" : `Downgrade to ${unit.next_dice}`}
          </ActionButton>
        )}
        {may_reinforce && depleted && (
          <button type="button" class="button quiet" onClick={() => setReinforcing(true)}>
            {unit.destroyed ? "Raise again" : "Reinforce"}
          </button>
        )}
      </div>
      {reinforcing && <ReinforceDialog {...props} onClose={() => setReinforcing(false)} />}
    </li>
  );
}

function GroupHead({ group, force }: { group: ForcePart; force: Force }): JSX.Element {
  return (
    <li class="force-group">
      <div class="buttons spread">
        <h2>{group.name}</h2>
        {group.owed > 0 && <Stamp tone="caution">{counted(group.owed, "downgrade")} owed</Stamp>}
      </div>
      {force.debts
        .filter((debt) => debt.group === group.id)
        .map(({ battle, count, result, opponents, played_on, voluntary_retreat }) => (
          <small key={battle}>
            {count} for{" "}
            <a href={`/battles/${battle}`}>
              the {RESULT_NOUNS[result]} against {opponents}
            </a>
            {played_on && ` on ${formatDay(played_on)}`}
            {voluntary_retreat && ", in which it tried to quit the field"}
          </small>
        ))}
    </li>
  );
}

function ForceSheet(props: ForceProps): JSX.Element {
  const force = props.force.body;
  return (
    <>
      {force.owed > 0 && (
        <Notice tone="caution">
          <p>
            This force owes {counted(force.owed, "downgrade")}.{" "}
            {force.may_pick
              ? "Pick below: each lowers both of one unit's dice a step."
              : `${force.name} picks the units.`}
          </p>
        </Notice>
      )}
      <div class="force-cards">
        {cardsOf(force.parts).map((parts) => (
          <ul key={parts[0]?.id} class="rows">
            {parts.map((part) =>
              part.role === "group" ? (
                <GroupHead key={part.id} group={part} force={force} />
              ) : (
                <UnitRow key={part.id} {...props} unit={part} />
              ),
            )}
          </ul>
        ))}
      </div>
      <Orders {...props} />
    </>
  );
}

export function ForcePage({ id, part: player }: Ids): JSX.Element {
  const path = `/campaigns/${id}/forces/${player}`;
  const load = useLoad(path, () => call<Force>("GET", path));
  return (
    <UnlessWithheld league={id} from={load}>
      {(force, league) => {
        const { army_name, name, faction, battles } = force.body;
        const fought = battles ? `After ${counted(battles, "battle")}` : "Yet to fight";
        return (
          <Page
            title={army_name}
            back={backToLists(league)}
            about={dotted(name, faction, fought)}
            actions={
              <>
                <a class="button" href={`${homeOf(league)}/lists/${player}`}>
                  List as submitted
                </a>
                <PrintButton />
              </>
            }
          >
            <ForceSheet league={league} force={force} reload={load.reload} />
          </Page>
        );
      }}
    </UnlessWithheld>
  );
}
