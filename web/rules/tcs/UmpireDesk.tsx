// The sandbox with no fog, where units are added and removed.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Segments, SelectField, TextField } from "../../components/fields";
import { Form } from "../../components/Form";
import { Loaded } from "../../components/Loaded";
import { useValues, type Values } from "../../lib/useDraft";
import { faceOf, groundOf, piecesOf, typeTitle, unitName, type Atlas } from "../../map/atlas";
import { worksOf } from "../../map/orders/pieces";
import { Some } from "../../map/orders/Some";
import { typedCells } from "../../map/orders/TypedOrder";
import { useKeptFocus } from "../../map/orders/useKeptFocus";
import { cellWords } from "../../map/orders/words";
import type { Plan } from "../../map/types";
import { CounterChip } from "../../map/view/chips";
import { cellName } from "../../map/view/geometry";
import { Legend } from "../../map/view/Legend";
import { MapView } from "../../map/view/MapView";
import type { Scene } from "../../map/view/scene";
import { SIDES, type Side } from "./exercise";
import { planAll, withoutUnit, withState } from "./game";
import { viewOf } from "./knowledge";
import type { Game } from "./useGame";
import { usePlanned } from "./usePlanned";

interface Props {
  game: Game;
  atlas: Atlas;
}

interface Recruit {
  side: Side;
  type: string;
  at: string;
}

function NewUnit({ game, atlas, draft }: Props & { draft: Values<Recruit> }): JSX.Element {
  async function add(): Promise<void> {
    const { side, type, at } = draft.values;
    const [cell = []] = typedCells(atlas, "at", at);
    const units = game.position.state.units ?? [];
    const number = Math.max(0, ...units.map((unit) => (unit.side === side ? unit.number : 0))) + 1;
    const recruit = { side, number, type, at: [...cell] };
    game.advance(await withState(game.position, { units: [...units, recruit] }));
    draft.change({ at: "" });
  }
  const types = (atlas.layout.types ?? []).map(
    ({ name }) => [name, typeTitle(atlas, name)] as const,
  );
  return (
    <section aria-label="Add a unit">
      <h2>Add a unit</h2>
      <Form submit="Add the unit" onSubmit={add}>
        <div class="fields">
          <TextField label="Cell" placeholder="Tap, or type 5N 3W" {...draft.bind("at")} />
          <Segments
            label="Side"
            options={SIDES.map(({ name }) => [name, name])}
            {...draft.bind("side")}
          />
          <SelectField label="Type" options={types} {...draft.bind("type")} />
        </div>
      </Form>
    </section>
  );
}

function SideSummary({ game, atlas, side }: Props & { side: Side }): JSX.Element {
  const { position, advance } = game;
  const { state, known } = position;
  const section = useKeptFocus<HTMLElement>();
  return (
    <section ref={section} aria-label={side} tabIndex={-1}>
      <h2>{side}</h2>
      <Some items={known[side].reports}>
        {(report, i) => (
          <li key={i} class="desk-order">
            {report.says}
          </li>
        )}
      </Some>
      <Some items={state.units?.filter((unit) => unit.side === side) ?? []}>
        {(unit) => (
          <li key={unit.number} class="desk-order">
            <span class="desk-piece">
              <CounterChip {...faceOf(atlas, unit)} />
              <span>
                {unitName(atlas, unit)} <small>In {cellWords(atlas, unit.at)}</small>
              </span>
            </span>
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove ${unitName(atlas, unit)}`}
              onClick={() => advance(withoutUnit(position, unit))}
            >
              Remove
            </button>
          </li>
        )}
      </Some>
    </section>
  );
}

function sceneOf(atlas: Atlas, { state, overlay }: Plan): Scene {
  const view = viewOf(atlas, 0, state, null, { reports: [], sightings: [], works: worksOf(state) });
  return { ...piecesOf(atlas, { ...view, overlay }), ground: groundOf(atlas) };
}

export function UmpireDesk({ game, atlas, listed }: Props & { listed: boolean }): JSX.Element {
  const load = usePlanned(game.position, () => planAll(game.position));
  const scene = useMemo(() => load.value && sceneOf(atlas, load.value), [atlas, load.value]);
  const draft = useValues<Recruit>({ side: "Blue", type: "infantry", at: "" });
  const lists = (
    <div class="desk-overview">
      <NewUnit game={game} atlas={atlas} draft={draft} />
      {SIDES.map(({ name }) => (
        <SideSummary key={name} game={game} atlas={atlas} side={name} />
      ))}
    </div>
  );
  if (listed) return lists;
  return (
    <Loaded from={{ ...load, value: scene }}>
      {(shown) => (
        <div class="desk-table">
          <MapView
            scene={shown}
            label="The map, as the umpire sees it"
            storageKey="sandbox"
            onTap={(cell) => draft.change({ at: cellName(cell) })}
          />
          <section class="desk-panel" aria-label="Umpire’s desk">
            {lists}
            <Legend scene={shown} sides={SIDES} />
          </section>
        </div>
      )}
    </Loaded>
  );
}
