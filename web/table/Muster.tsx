// Before the start: who has brought which list.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { armyOptions } from "../battles/draft";
import { Counter, sideClass } from "../components/Counter";
import { SelectField } from "../components/fields";
import { NotLoaded } from "../components/Loaded";
import { Notice, Stamp } from "../components/Notice";
import { asProblem, get, getAll, put } from "../lib/api";
import type { ArmySummary, Battle, Club, Player, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Table } from "./types";

interface Props {
  battle: Battle;
  table: Table;
  reload: () => Promise<void>;
}

interface Baggage {
  armies: ArmySummary[];
  /** The players that the reader can choose for. */
  players: (string | null)[];
}

async function loadBaggage(club: string): Promise<Baggage> {
  const [{ player }, players, armies] = await Promise.all([
    get<Club>(`/clubs/${club}`),
    getAll<Player>(`/clubs/${club}/players`),
    getAll<ArmySummary>("/armies"),
  ]);
  const guests = players.filter(({ role }) => role === "guest").map(({ id }) => id);
  return { armies, players: [player, ...guests] };
}

function ListPicker(
  props: Props & { who: Schemas["Participant"]; armies: ArmySummary[] },
): JSX.Element {
  const { battle, who } = props;
  const [fault, setFault] = useState<string>();
  const [choosing, setChoosing] = useState<string>();
  const options = armyOptions(props.armies, battle.game).filter(([id]) => id || !who.army);
  if (who.army && options.every(([id]) => id !== who.army))
    options.unshift([who.army, who.army_name ?? "The list already chosen"]);

  async function bring(army: string): Promise<void> {
    setFault(undefined);
    setChoosing(army);
    try {
      await put(`/battles/${battle.id}/lists/${who.player}`, { army });
      await props.reload();
    } catch (thrown) {
      setFault(asProblem(thrown).reason);
    }
    setChoosing(undefined);
  }

  if (options.every(([id]) => !id))
    return (
      <p class="hint">
        You have no list for this game. <a href="/armies/new">Make one</a>
      </p>
    );
  return (
    <>
      <SelectField
        label={`List for ${who.name}`}
        name="army"
        options={options}
        value={choosing ?? who.army ?? ""}
        onChange={(army) => void bring(army)}
      />
      {fault && <Notice tone="bad">{fault}</Notice>}
    </>
  );
}

export function Muster(props: Props): JSX.Element {
  const { battle, table } = props;
  const plays = table.sides.some(({ briefing }) => briefing);
  const load = useLoad(`${battle.id} ${String(plays)}`, async () =>
    plays ? loadBaggage(battle.club) : null,
  );
  const baggage = load.value;
  return (
    <>
      <NotLoaded from={load} what="Your lists" />
      <ul class="sides" aria-label="Sides">
        {battle.sides.map(({ participants }, side) => {
          const { name, listed } = table.sides[side] ?? {};
          const brought = participants.some(({ army }) => army);
          const byLeague = !!battle.campaign && listed && !brought;
          return (
            <li key={side} class={`card side-card ${sideClass(side)}`}>
              <div class="side-card-head">
                <Counter side={side} />
                <h2>{name}</h2>
                {listed || brought ? (
                  <Stamp tone="good">List in</Stamp>
                ) : (
                  <Stamp>No list yet</Stamp>
                )}
              </div>
              {byLeague && <small>The list entered in {battle.campaign_name}</small>}
              {participants.map((who) =>
                !byLeague && baggage?.players.includes(who.player) ? (
                  <ListPicker key={who.player} {...props} who={who} armies={baggage.armies} />
                ) : (
                  who.army_name && <small key={who.player}>{who.army_name}</small>
                ),
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
