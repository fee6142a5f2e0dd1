// Mines and shells do no damage by themselves: the players agree on it, and enter it here.
import type { JSX } from "preact";
import { ActionButton } from "../../components/ActionButton";
import { CountField, TextField } from "../../components/fields";
import { Section } from "../../components/Page";
import { LossRows } from "../../forces/LossFields";
import { survivorsOf, type Loss } from "../../forces/rollCall";
import { DeedButton } from "../../components/DeedButton";
import { faultAt, post } from "../../lib/api";
import { dotted } from "../../lib/format";
import type { Draft } from "../../lib/useDraft";
import { unitName } from "../atlas";
import type { Unit } from "../types";
import { damagePath, isPlain, mayHandle, percentLeft } from "./counters";
import { hitsOf } from "./hits";
import { partsOf, type MusterProps } from "./muster";

interface Damage {
  lost?: number;
  losses: Loss[];
  reason: string;
}

/** With a `cause`, it answers a report. */
export function DamageButton(props: MusterProps & { unit: Unit; cause?: string }): JSX.Element {
  const { campaign, atlas, unit, cause } = props;
  const name = unitName(atlas, unit);

  async function send({ lost, losses, reason }: Damage, draft: Draft<Damage>): Promise<void> {
    if (!lost && !losses.length)
      throw faultAt(isPlain(unit) ? "/lost" : "/losses", "Say what it lost.");
    const body = { unit: unit.number, reason, ...(isPlain(unit) ? { lost } : { losses }) };
    await draft.create(damagePath(campaign.id, unit.side), body);
  }

  return (
    <DeedButton<Damage>
      words={cause ? "Enter damage" : "Damage"}
      label={`${cause ? "Enter damage" : "Damage"} to ${name}`}
      look={cause ? undefined : "quiet"}
      title={`Damage to ${name}`}
      submit="Take the losses"
      subject={`${campaign.id}:${unit.side}:${unit.number}:${cause ?? ""}`}
      initial={{ losses: [], reason: cause ?? "" }}
      send={send}
      reload={props.reload}
    >
      {({ bind }) => (
        <>
          {isPlain(unit) ? (
            <CountField
              label="Percentage lost"
              hint={`Of its full strength. It has ${percentLeft(unit)}% left, and with none it leaves the map.`}
              {...bind("lost")}
            />
          ) : (
            <LossRows fighters={survivorsOf(partsOf(props, unit))} {...bind("losses")} />
          )}
          {!cause && (
            <TextField
              label="Cause"
              hint="Optional. It goes in your side's diary."
              {...bind("reason")}
            />
          )}
        </>
      )}
    </DeedButton>
  );
}

export function UndoDamage(props: MusterProps & { unit: Unit }): JSX.Element | null {
  const { campaign, unit, reload } = props;
  if (!unit.damage) return null;
  const undo = (): Promise<void> =>
    post(`${damagePath(campaign.id, unit.side)}/undo`, { unit: unit.number }).then(reload);
  return (
    <div class="buttons screen-only">
      <ActionButton work={undo}>Take back this turn's {unit.damage}% loss</ActionButton>
    </div>
  );
}

export function DamagePrompts(props: MusterProps): JSX.Element | null {
  const { atlas, briefing, view, losses } = props;
  const hits = hitsOf(atlas, view, losses).filter(({ entered }) => !entered);
  if (briefing.stage === "over" || (!hits.length && !losses.length)) return null;
  return (
    <div class="screen-only">
      <Section title="Damage this turn">
        {hits.length > 0 && (
          <p class="hint">
            Mines and shells do nothing by themselves. Work out the damage under your club's rules,
            and enter it here.
          </p>
        )}
        <ul class="rows">
          {hits.map(({ unit, cause, says }) => (
            <li key={`${unit.number} ${cause}`} class="row damage-row">
              <p>{says}</p>
              {mayHandle(briefing, unit) && <DamageButton {...props} unit={unit} cause={cause} />}
            </li>
          ))}
          {losses.map(({ id, says, reason, actor_name }) => (
            <li key={id} class="row">
              <div>
                <p>{says}</p>
                <small>{dotted(reason, actor_name && `Entered by ${actor_name}`)}</small>
              </div>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
