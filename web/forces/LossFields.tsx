// One player's losses and honours, in a battle's report.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, CountField, TextField } from "../components/fields";
import { Icon } from "../components/Icon";
import { NotLoaded } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { counted } from "../lib/format";
import type { Bound } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { callRoll, type Fighter, type Loss, type Whose } from "./rollCall";
import { Strength } from "./Strength";

interface UnitProps {
  /** The pointer of its loss. */
  name: string;
  fighter: Fighter;
  loss: Loss;
  honours?: boolean;
  onChange: (loss: Loss) => void;
}

function UnitLoss({ name, fighter, loss, honours, onChange }: UnitProps): JSX.Element {
  const { countedIn, strength, full } = fighter;
  const honoured = typeof loss.honour === "string";
  const left = loss.destroyed ? 0 : Math.max(0, strength - (loss.lost ?? 0));
  return (
    <li>
      <div class="unit-loss" role="group" aria-label={fighter.name}>
        <div>
          <strong>{fighter.name}</strong>
          <Strength strength={left} full={full} countedIn={countedIn} />
        </div>
        {(countedIn !== null || !!loss.lost) && (
          <CountField
            label="Lost"
            name={`${name}/lost`}
            placeholder="0"
            steps={{ least: 0, most: strength }}
            value={loss.lost === 0 ? undefined : (loss.lost ?? undefined)}
            onChange={(lost) => onChange({ ...loss, lost })}
          />
        )}
        <div class="unit-fate">
          <Checkbox
            label="Destroyed"
            value={!!loss.destroyed}
            onChange={(destroyed) => onChange({ ...loss, destroyed })}
          />
          {honours && (
            <Checkbox
              label="Won an honour"
              value={honoured}
              onChange={(won) => onChange({ ...loss, honour: won ? "" : undefined })}
            />
          )}
        </div>
        {honoured && (
          <div class="unit-fate">
            <TextField
              label="Honour"
              name={`${name}/honour`}
              placeholder="Held the bridge"
              value={loss.honour ?? ""}
              onChange={(honour) => onChange({ ...loss, honour })}
            />
          </div>
        )}
      </div>
    </li>
  );
}

interface RowsProps extends Bound<Loss[]> {
  fighters: Fighter[];
  /** They are won only in battles. */
  honours?: boolean;
}

export function LossRows(props: RowsProps): JSX.Element {
  const { name, fighters, honours, value: losses, onChange } = props;

  function change(loss: Loss): void {
    const others = losses.filter(({ unit }) => unit !== loss.unit);
    const told = !!loss.lost || !!loss.destroyed || typeof loss.honour === "string";
    onChange(told ? [...others, loss] : others);
  }

  function row(fighter: Fighter): JSX.Element {
    const at = losses.findIndex(({ unit }) => unit === fighter.id);
    return fighter.group ? (
      <li key={fighter.id} class="loss-group">
        {fighter.name}
      </li>
    ) : (
      <UnitLoss
        key={fighter.id}
        name={`${name}/${at}`}
        fighter={fighter}
        loss={losses[at] ?? { unit: fighter.id }}
        honours={honours}
        onChange={change}
      />
    );
  }

  return <ul>{fighters.map(row)}</ul>;
}

interface Props extends Whose {
  name: string;
  /** Undefined until they are touched, which leaves a corrected battle's as they were. */
  value: Loss[] | undefined;
  onChange: (losses: Loss[]) => void;
}

export function LossFields({ name, value, onChange, ...whose }: Props): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const load = useLoad(JSON.stringify(whose), () => callRoll(whose));
  const roll = load.value;
  if (!roll) return <NotLoaded from={load} what="The units for losses and honours" />;
  const losses = value ?? roll.reported;
  const listed = losses.filter(({ unit }) => roll.fighters.some(({ id }) => id === unit));
  const strays = losses.length > listed.length && (
    <Notice tone="caution">
      <p>Some losses are for units that are not on this list.</p>
      <button type="button" class="button quiet" onClick={() => onChange(listed)}>
        Remove them
      </button>
    </Notice>
  );
  if (!roll.fighters.some(({ group }) => !group)) return strays || null;

  return (
    <>
      <details class="more losses" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <Icon name="down" />
          Losses and honours{!!listed.length && ` (${counted(listed.length, "unit")})`}
        </summary>
        {(open || !!listed.length) && (
          <LossRows {...{ name, onChange }} fighters={roll.fighters} value={losses} honours />
        )}
      </details>
      {strays}
    </>
  );
}
