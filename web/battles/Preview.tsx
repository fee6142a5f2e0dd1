// What a correction, a voiding or a restoring would change, shown before it is made.
import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { Loaded } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { faultAt, post, type Problem } from "../lib/api";
import { gameName } from "../lib/session";
import type { Battle, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";

export type Preview = Schemas["BattlePreview"];
type Change = Preview["changes"][number];

const SHOWN = 4;

const kinds: Record<Change["kind"], string> = {
  table: "Table",
  team: "Teams",
  rating: "Ratings",
  force: "Force",
  field: "On the map",
};

export const noReason = (): Problem => faultAt("/reason", "Give a reason, for the history.");

export const previewOf = (battle: Battle, proposal: Schemas["BattleProposal"]): Promise<Preview> =>
  post(`/battles/${battle.id}/preview`, proposal);

/** Each child is an `li`. */
function Folded({ children }: { children: JSX.Element[] }): JSX.Element {
  const shown = children.length > SHOWN + 1 ? SHOWN : children.length;
  return (
    <>
      <ul>{children.slice(0, shown)}</ul>
      {children.length > shown && (
        <details class="more">
          <summary>
            <Icon name="down" />
            {children.length - shown} more
          </summary>
          <ul>{children.slice(shown)}</ul>
        </details>
      )}
    </>
  );
}

function Changes({ changes }: { changes: Change[] }): JSX.Element {
  const groups = new Map<string, { first: Change; all: Change[] }>();
  for (const change of changes) {
    const key = `${change.kind} ${change.within}`;
    const group = groups.get(key) ?? { first: change, all: [] };
    group.all.push(change);
    groups.set(key, group);
  }
  return (
    <>
      {[...groups].map(([key, { first, all }]) => (
        <div key={key} role="group" aria-label={kinds[first.kind]}>
          <h3>
            {kinds[first.kind]}{" "}
            <small>{first.kind === "rating" ? gameName(first.within) : first.within}</small>
          </h3>
          <Folded>
            {all.map(({ name, before, after }, index) => (
              <li key={index} class="changed">
                <span>{name}</span>
                <span>
                  <del>Now: {before ?? "not listed"}</del> <ins>After: {after ?? "not listed"}</ins>
                </span>
              </li>
            ))}
          </Folded>
        </div>
      ))}
    </>
  );
}

export function PreviewOf(props: { preview: Preview; league: string | null }): JSX.Element {
  const { status, changes, misfits } = props.preview;
  return (
    <div class="preview stack tight">
      {status === "reported" && (
        <Notice tone="caution">
          It will not count until it is confirmed.{changes.length > 0 && " Then this follows."}
        </Notice>
      )}
      {!changes.length && <p>No table, rating or force changes.</p>}
      <Changes changes={changes} />
      {misfits.length > 0 && (
        <div role="group" aria-label="No longer fits">
          <h3>No longer fits</h3>
          <Folded>
            {misfits.map(({ key, detail }) => (
              <li key={key} class="misfit-line">
                {detail}
              </li>
            ))}
          </Folded>
          {props.league && (
            <p class="hint">
              Afterwards, an organiser can rule on{" "}
              <a href={`/leagues/${props.league}/organise`}>what does not fit</a>.
            </p>
          )}
        </div>
      )}
    </div>
  );
}

export function RulingPreview(props: { battle: Battle; action: "void" | "restore" }): JSX.Element {
  const { battle, action } = props;
  const load = useLoad(`${action} ${battle.version}`, () => previewOf(battle, { action }));
  return (
    <Loaded from={load}>
      {(preview) => <PreviewOf preview={preview} league={battle.campaign} />}
    </Loaded>
  );
}
