import type { ComponentChildren, JSX } from "preact";
import { Empty, Notice } from "../components/Notice";
import { dotted } from "../lib/format";
import type { Load } from "../lib/useLoad";
import type { Night, NightTable } from "./useNight";

interface Props {
  night: Night;
  me?: string | null;
  actions?: (table: NightTable) => ComponentChildren;
}

export function Tables({ night: { tables, present }, me, actions }: Props): JSX.Element {
  const sitsAt = (table: NightTable, player?: string | null): boolean =>
    table.first.player === player || table.second.player === player;
  const spare = present.find(({ player }) => !tables.some((table) => sitsAt(table, player)));
  if (!tables.length)
    return (
      <Empty icon="die">
        <p>No games yet. Once two players are ticked in, they are given a table.</p>
      </Empty>
    );
  return (
    <>
      <ul class="night-tables">
        {tables.map((table) => (
          <li key={table.number} class={`card night-table ${sitsAt(table, me) ? "mine" : ""}`}>
            <p class="table-number">
              <small>Table</small> {table.number}
            </p>
            <div>
              <p class="opponents">
                <strong>{table.first.name}</strong> <span>against</span>{" "}
                <strong>{table.second.name}</strong>
              </p>
              <small>
                {dotted(
                  table.campaign_name ?? "Friendly",
                  table.battle ? "reported" : !table.fixed && "suggested",
                )}
              </small>
            </div>
            {actions && <div class="buttons">{actions(table)}</div>}
          </li>
        ))}
      </ul>
      {spare && (
        <p class="spare">
          <strong>{spare.name}</strong> is waiting for an opponent.
        </p>
      )}
    </>
  );
}

export function StaleNotice({ from }: { from: Load<Night> }): JSX.Element | null {
  if (!from.problem || !from.value) return null;
  return <Notice tone="caution">Adjutant cannot be reached, so this may be out of date.</Notice>;
}
