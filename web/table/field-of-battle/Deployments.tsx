// Where both armies stood at the start.
import type { JSX } from "preact";
import { Counter, sideClass } from "../../components/Counter";
import { Icon } from "../../components/Icon";
import { dotted } from "../../lib/format";
import { clothStyle, share, Zones } from "../../rules/field-of-battle/Table";
import type { Table } from "../types";
import type { Panel } from "../widget";
import { divisionsOf, fieldOf, nearAndFar, type Division } from "./field";

/** An army measures from its own left and baseline, so the far one is turned about. */
export function Deployed(props: { table: Table; side: 0 | 1; far?: boolean }): JSX.Element {
  const { table, side, far } = props;
  const { length, depth, armies } = fieldOf(table);
  const pieces = divisionsOf(table, side, armies[side].layout).flatMap((each) => each.pieces);
  return (
    <>
      {pieces.map(
        ({ name, title, index, spot }) =>
          spot && (
            <span
              key={index}
              class={`piece deployed ${sideClass(side)}`}
              title={title}
              style={{
                left: share(far ? length - spot.x : spot.x, length),
                bottom: share(far ? depth - spot.y : spot.y, depth),
              }}
            >
              {name}
            </span>
          ),
      )}
    </>
  );
}

/** Which unit each mark stands for. */
export function Marks({ divisions }: { divisions: Division[] }): JSX.Element {
  return (
    <ul class="marks">
      {divisions.map(({ group, name, pieces }) => (
        <li key={group}>
          <strong>{name}:</strong> {dotted(...pieces.map(({ title }) => title))}
        </li>
      ))}
    </ul>
  );
}

/** It is folded for a player who has yet to deploy, so that their button stays in sight. */
export function Deployments({ table, briefing, side }: Parameters<Panel>[0]): JSX.Element {
  const { length, depth, deploying, armies } = fieldOf(table);
  const [near, far] = nearAndFar(side);
  const ground = { length, depth, zone: armies[near].zone, enemyZone: armies[far].zone };
  return (
    <details class="more deployments" open={deploying && !briefing.awaited}>
      <summary>
        <Icon name="down" />
        The deployment
      </summary>
      <div class="stack tight">
        <div
          class="cloth"
          role="img"
          aria-label={`The table, ${length}″ by ${depth}″, as the armies deployed on it`}
          style={clothStyle(ground)}
        >
          <Zones {...ground} labels={[armies[near].role, armies[far].role]} />
          <Deployed table={table} side={far} far />
          <Deployed table={table} side={near} />
        </div>
        {[far, near].map((each) => {
          const { layout } = armies[each];
          const divisions = divisionsOf(table, each, layout).filter(({ pieces }) =>
            pieces.some(({ spot }) => spot),
          );
          return (
            divisions.length > 0 && (
              <div key={each} class="marks-of-side">
                <Counter side={each} />
                <Marks divisions={divisions} />
              </div>
            )
          );
        })}
      </div>
    </details>
  );
}
