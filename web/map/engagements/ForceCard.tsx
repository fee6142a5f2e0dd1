// One side's counters and guns, on a battle sheet.
import type { JSX } from "preact";
import { ActionButton } from "../../components/ActionButton";
import { Stamp } from "../../components/Notice";
import { post } from "../../lib/api";
import { dotted } from "../../lib/format";
import { colourOf, faceOf, typeTitle, unitName } from "../atlas";
import { percentLeft } from "../forces/counters";
import { CounterChip, SideMark } from "../view/chips";
import type { FieldProps } from "./field";
import { sheetPath, unitOf, type EngagedCounter, type EngagedForce } from "./sheet";

type Props = FieldProps & { force: EngagedForce };

function Parts({ parts }: EngagedCounter): JSX.Element {
  return (
    <ul class="engaged-parts">
      {parts.map(({ id, role, name, state, destroyed }) => (
        <li key={id} class={role === "group" ? "heading" : destroyed ? "gone" : undefined}>
          <span>{name}</span> {state && <small>{state}</small>}
        </li>
      ))}
    </ul>
  );
}

function CounterRow(props: Props & { counter: EngagedCounter }): JSX.Element {
  const { atlas, sheet, force, counter } = props;
  const unit = unitOf(force, counter);
  const waiting = sheet.status === "waiting";
  const listed = counter.parts.length > 0;
  return (
    <li aria-label={unitName(atlas, unit)}>
      <div class="counter-line">
        <CounterChip {...faceOf(atlas, unit)} />
        <div>
          <strong>{unitName(atlas, unit)}</strong>
          <small>
            {dotted(
              !!counter.name && typeTitle(atlas, counter.type),
              counter.player_name,
              !listed && `${percentLeft(unit)}% strength${waiting ? "" : " at the start"}`,
              !!counter.late && !counter.destroyed && "Came too late to fight",
            )}
          </small>
        </div>
        {counter.destroyed && <Stamp tone="bad">Destroyed</Stamp>}
      </div>
      {listed && <Parts {...counter} />}
    </li>
  );
}

function Guns({ campaign, briefing, atlas, sheet, force, reload }: Props): JSX.Element | null {
  if (!force.guns.length) return null;
  const mayCall =
    sheet.actions.includes("call_guns") && (force.side === briefing.side || !briefing.side);
  const call = (unit: number): Promise<void> =>
    post(`${sheetPath(campaign.id, sheet.id)}/calls`, { side: force.side, unit }).then(reload);
  return (
    <div class="engaged-guns">
      <h3>Guns on call</h3>
      <ul>
        {force.guns.map(({ number, type, name, called }) => {
          const gun = unitName(atlas, { number, type, name: name ?? undefined });
          return (
            <li key={number}>
              <span>{gun}</span>
              {called && <Stamp tone="good">Called</Stamp>}
              {!called && mayCall && (
                <ActionButton label={`Call ${gun}`} work={() => call(number)}>
                  Call
                </ActionButton>
              )}
            </li>
          );
        })}
      </ul>
      {mayCall && force.guns.some(({ called }) => !called) && (
        <p class="hint screen-only">The enemy learns of a gun only when you call it.</p>
      )}
    </div>
  );
}

export function ForceCard(props: Props): JSX.Element {
  const { atlas, sheet, force } = props;
  const role = force.defending ? "Defender" : "Attacker";
  return (
    <section class="card engaged-force" aria-label={force.side}>
      <div class="buttons spread">
        <h2>
          <SideMark colour={colourOf(atlas, force.side)}>{force.side}</SideMark>
        </h2>
        <Stamp>{sheet.sides.includes(force.side) ? role : "Came late"}</Stamp>
      </div>
      <ul>
        {force.counters.map((counter) => (
          <CounterRow key={counter.number} {...props} counter={counter} />
        ))}
      </ul>
      <Guns {...props} />
    </section>
  );
}
