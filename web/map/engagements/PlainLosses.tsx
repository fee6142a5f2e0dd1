// A battle's losses for counters that stand for no list. A report has no units to give them to.
import type { JSX } from "preact";
import { CountField } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { DeedButton } from "../../components/DeedButton";
import { asProblem, faultAt, post } from "../../lib/api";
import { listed } from "../../lib/format";
import type { Draft } from "../../lib/useDraft";
import { unitName } from "../atlas";
import { damagePath, isPlain, mayHandle, percentLeft } from "../forces/counters";
import type { Unit } from "../types";
import type { FieldProps } from "./field";
import { engagementName, fighters, type EngagedForce } from "./sheet";

/** A percentage for each counter, by its number. */
type Losses = Record<string, number | undefined>;
type Props = FieldProps & { force: EngagedForce };

/** Each that gets through leaves the draft, so that a second try sends only the rest. */
async function enter(props: Props, units: Unit[], draft: Draft<Losses>): Promise<void> {
  const { campaign, sheet, force } = props;
  const hit = units.filter(({ number }) => draft.values[number]);
  if (!hit.length) throw faultAt("", "Say what at least one counter lost.");
  for (const { number } of hit) {
    const body = { unit: number, lost: draft.values[number], reason: engagementName(sheet) };
    try {
      await post(damagePath(campaign.id, force.side), body, {
        idempotencyKey: `${draft.idempotencyKey}-${number}`,
      });
    } catch (thrown) {
      const problem = asProblem(thrown);
      await props.reload();
      throw problem.status === 422 ? faultAt(`/${number}`, problem.reason) : problem;
    }
    draft.change({ [number]: undefined });
  }
}

function SideLosses(props: Props): JSX.Element | null {
  const { atlas, briefing, sheet, view, force } = props;
  const standing = (units: Unit[], number: number): Unit | undefined =>
    units.find((unit) => unit.side === force.side && unit.number === number && isPlain(unit));
  const counters = fighters(force).flatMap((counter) => {
    const unit = standing(view.units, counter.number) ?? standing(view.fallen, counter.number);
    const began = counter.strength_before ?? 100;
    return unit && mayHandle(briefing, unit) ? { unit, began } : [];
  });
  const units = counters.flatMap(({ unit }) => (unit.fell ? [] : unit));
  if (!units.length) return null;
  const worn = counters.filter(({ unit, began }) => percentLeft(unit) < began);
  const left = worn.map(({ unit }) => `${unitName(atlas, unit)} has ${percentLeft(unit)}% left`);
  const due = !worn.length && (sheet.settled_in ?? briefing.turn) >= briefing.turn - 1;
  return (
    <Notice tone={due ? "caution" : "plain"}>
      <p>
        {force.side} has counters that stand for no list, so their losses are entered here.
        {worn.length > 0 && <strong> {listed(left)}.</strong>}
      </p>
      <DeedButton<Losses>
        words={briefing.side ? "Enter our losses" : `Enter what ${force.side} lost`}
        title={`What ${force.side} lost`}
        submit="Take the losses"
        subject={sheet.id}
        initial={{}}
        send={(_, draft) => enter(props, units, draft)}
        reload={props.reload}
      >
        {({ bind }) => (
          <>
            <p>
              Give each as a percentage of full strength. A counter with nothing left leaves the
              map.
            </p>
            {units.map((unit) => (
              <CountField
                key={unit.number}
                label={unitName(atlas, unit)}
                hint={`It has ${percentLeft(unit)}% left.`}
                placeholder="0"
                {...bind(String(unit.number))}
              />
            ))}
          </>
        )}
      </DeedButton>
    </Notice>
  );
}

export function PlainLosses(props: FieldProps): JSX.Element {
  return (
    <>
      {props.sheet.forces.map((force) => (
        <SideLosses key={force.side} {...props} force={force} />
      ))}
    </>
  );
}
