// Counters with their strength, place and state, and the units that each stands for.
import type { JSX } from "preact";
import { Stamp } from "../../components/Notice";
import { careerHref } from "../../forces/force";
import { UnitState } from "../../forces/UnitState";
import { counted, dotted } from "../../lib/format";
import { faceOf, isSafeZone, typeTitle, unitName } from "../atlas";
import { cellWords } from "../orders/words";
import type { Unit } from "../types";
import { CounterChip } from "../view/chips";
import { mayHandle, percentLeft } from "./counters";
import { DamageButton, UndoDamage } from "./Damage";
import { partsOf, type MusterProps } from "./muster";

type Props = MusterProps & { unit: Unit };

function stateWords({ atlas, view, unit }: Props): string {
  const place = cellWords(atlas, unit.at);
  if (unit.fell) return `Destroyed in turn ${unit.fell}, at ${place}`;
  const carrier = view.units.find(({ carrying }) => carrying === unit.number);
  const cargo = view.units.find(({ number }) => number === unit.carrying);
  return dotted(
    `${percentLeft(unit)}% strength`,
    !!unit.downgrades && counted(unit.downgrades, "downgrade"),
    `${isSafeZone(unit.at) ? "In" : "At"} ${place}`,
    carrier && `Carried by ${unitName(atlas, carrier)}`,
    cargo && `Carrying ${unitName(atlas, cargo)}`,
    !!unit.deployed?.length && "Deployed",
    !!unit.path?.length && `Bound for ${cellWords(atlas, unit.path.at(-1))}`,
    !isSafeZone(unit.target) && `Firing on ${cellWords(atlas, unit.target)}`,
  );
}

function Units(props: Props): JSX.Element | null {
  const { campaign, commands, unit } = props;
  const player = commands.find(({ id }) => id === unit.command)?.player;
  const parts = partsOf(props, unit).filter(({ role }) => role !== "group");
  if (!player || !parts.length) return null;
  return (
    <ul class="counter-units">
      {parts.map((part) => (
        <li key={part.id}>
          <a href={careerHref(campaign, player, part.id ?? "")}>{part.name}</a>
          <UnitState unit={part} />
        </li>
      ))}
    </ul>
  );
}

function CounterRow(props: Props): JSX.Element {
  const { campaign, atlas, briefing, unit } = props;
  const name = unitName(atlas, unit);
  const exposed = !unit.fell && briefing.stage !== "setting_up";
  return (
    <li aria-label={name}>
      <div class="counter-line">
        <CounterChip {...faceOf(atlas, unit)} />
        <div>
          <strong>{name}</strong>{" "}
          {unit.engaged && (
            <a href={`/campaigns/${campaign.id}/engagements`}>
              <Stamp tone="caution">Engaged</Stamp>
            </a>
          )}
          <small>{dotted(!!unit.name && typeTitle(atlas, unit.type), stateWords(props))}</small>
        </div>
        {exposed && mayHandle(briefing, unit) && <DamageButton {...props} />}
      </div>
      {mayHandle(briefing, unit) && <UndoDamage {...props} />}
      <Units {...props} />
    </li>
  );
}

export function CounterRows({ units, ...muster }: MusterProps & { units: Unit[] }): JSX.Element {
  return (
    <ul class="rows counter-rows">
      {units.map((unit) => (
        <CounterRow key={unit.number} {...muster} unit={unit} />
      ))}
    </ul>
  );
}
