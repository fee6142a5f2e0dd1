import type { JSX } from "preact";
import { Counter } from "../components/Counter";
import { NotLoaded } from "../components/Loaded";
import { Stamp } from "../components/Notice";
import { Section } from "../components/Page";
import { getAll } from "../lib/api";
import { counted } from "../lib/format";
import type { Battle, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { Honours } from "./Strength";

type BattleLoss = Schemas["BattleLoss"];

function LossRow({ loss }: { loss: BattleLoss }): JSX.Element {
  const { unit_name, lost, counted_in, destroyed, honour } = loss;
  return (
    <li class="row">
      <div>
        <strong>{unit_name ?? "A unit that is no longer listed"}</strong>
        {lost > 0 && <small>Lost {counted_in ? counted(lost, counted_in) : lost}</small>}
        <Honours honours={honour ? [honour] : []} />
      </div>
      {destroyed && <Stamp tone="bad">Destroyed</Stamp>}
    </li>
  );
}

interface Props {
  battle: Pick<Battle, "id" | "version" | "sides">;
  /** It is a version that has been replaced, and is shown within the history. */
  old?: boolean;
}

export function BattleLosses({ battle, old }: Props): JSX.Element | null {
  const path = `/battles/${battle.id}/losses${old ? `?version=${battle.version}` : ""}`;
  const load = useLoad(`${path} ${battle.version}`, () => getAll<BattleLoss>(path));
  const losses = load.value;
  if (!losses?.length) return <NotLoaded from={load} what="The losses" />;
  const forces = battle.sides.flatMap(({ participants }, side) =>
    participants.map(({ player, name, stands_in_for, stands_in_for_name }) => ({
      side,
      player,
      name: stands_in_for_name ?? name,
      own: losses.filter((loss) => loss.player === (stands_in_for ?? player)),
    })),
  );
  const lists = (
    <div class="columns">
      {forces
        .filter(({ own }) => own.length)
        .map(({ side, player, name, own }) => (
          <div key={player} class="stack tight">
            <h3 class="loss-head">
              <Counter side={side} />
              {name}
            </h3>
            <ul class="rows">
              {own.map((loss) => (
                <LossRow key={loss.unit} loss={loss} />
              ))}
            </ul>
          </div>
        ))}
    </div>
  );
  return old ? lists : <Section title="Losses and honours">{lists}</Section>;
}
