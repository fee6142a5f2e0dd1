// What came of an engagement, and what the reader has still to do about it.
import type { JSX } from "preact";
import { Notice } from "../../components/Notice";
import type { Force } from "../../forces/force";
import { getIfThere } from "../../lib/api";
import { counted } from "../../lib/format";
import { useLoad } from "../../lib/useLoad";
import { isSafeZone, unitName } from "../atlas";
import { cellWords } from "../orders/words";
import type { Field, FieldProps } from "./field";
import { PlainLosses } from "./PlainLosses";
import { unitOf, upshotOf } from "./sheet";

function fates({ atlas, sheet }: Field): string[] {
  return sheet.forces.flatMap((force) =>
    force.counters.flatMap((counter) => {
      const name = `${force.side}: ${unitName(atlas, unitOf(force, counter))}`;
      if (counter.destroyed) return `${name} was destroyed.`;
      return isSafeZone(counter.fell_back_to)
        ? []
        : `${name} fell back to ${cellWords(atlas, counter.fell_back_to)}.`;
    }),
  );
}

function DowngradesOwed({ campaign, briefing, sheet }: Field): JSX.Element {
  const players = sheet.forces
    .filter(({ side }) => side === briefing.side || briefing.sees_all)
    .flatMap(({ counters }) => counters)
    .flatMap(({ player }) => player ?? []);
  const page = (player: string): string => `/campaigns/${campaign.id}/forces/${player}`;
  const { value: forces = [] } = useLoad(`${sheet.id} ${sheet.status}`, () =>
    Promise.all([...new Set(players)].map((player) => getIfThere<Force>(page(player)))),
  );
  return (
    <>
      {forces.map((force) => {
        const debts = force?.debts.filter(({ battle }) => battle === sheet.battle) ?? [];
        const owed = debts.reduce((sum, { count }) => sum + count, 0);
        return (
          force &&
          owed > 0 && (
            <Notice key={force.player} tone="caution">
              <p>
                {force.name} has {counted(owed, "downgrade")} to pick for this battle.
              </p>
              {force.may_pick && (
                <a class="button" href={page(force.player)}>
                  Pick the downgrades
                </a>
              )}
            </Notice>
          )
        );
      })}
    </>
  );
}

export function Aftermath(props: FieldProps): JSX.Element {
  const { sheet, briefing } = props;
  const upshot = upshotOf(sheet);
  const told = fates(props);
  const unseen =
    sheet.status !== "released" &&
    !briefing.sees_all &&
    sheet.sides.some((side) => side !== briefing.side && !sheet.kept.includes(side));
  return (
    <>
      {upshot && (
        <div class="aftermath">
          <p>
            <strong>{upshot}</strong>
            {unseen && " You did not see where the enemy went."}
          </p>
          {told.length > 0 && (
            <ul>
              {told.map((fate) => (
                <li key={fate}>{fate}</li>
              ))}
            </ul>
          )}
        </div>
      )}
      {sheet.status === "fought" && <DowngradesOwed {...props} />}
      {sheet.battle && <PlainLosses {...props} />}
    </>
  );
}
