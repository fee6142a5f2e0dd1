import type { JSX } from "preact";
import { ArmySheet } from "../armies/ArmySheet";
import { Counter } from "../components/Counter";
import { Loaded } from "../components/Loaded";
import { Section } from "../components/Page";
import { get } from "../lib/api";
import { counted, dotted } from "../lib/format";
import type { Army, Battle } from "../lib/types";
import { useLoad } from "../lib/useLoad";

/** The lists of a larger game are reached from its sides, one at a time. */
const MOST_LISTS = 6;

function Sheet({ battle, player }: { battle: Battle; player: string }): JSX.Element {
  const path = `/battles/${battle.id}/lists/${player}`;
  const load = useLoad(`${path} ${battle.version}`, () => get<Army>(path));
  return <Loaded from={load}>{(army) => <ArmySheet army={army} />}</Loaded>;
}

export function ListsAsPlayed({ battle }: { battle: Battle }): JSX.Element | null {
  const armed = battle.sides.flatMap(({ result, participants }, side) =>
    participants.filter(({ army_name }) => result && army_name).map((one) => ({ ...one, side })),
  );
  if (!armed.length || armed.length > MOST_LISTS) return null;
  return (
    <Section title="The lists as played">
      <div class="columns">
        {armed.map(({ player, name, side, army_name, army_points }) => (
          <div key={player} class="stack tight">
            <div class="battle-list-head">
              <Counter side={side} />
              <div>
                <h3>{army_name}</h3>
                <small>{dotted(name, army_points !== null && counted(army_points, "point"))}</small>
              </div>
            </div>
            <Sheet battle={battle} player={player} />
          </div>
        ))}
      </div>
    </Section>
  );
}
