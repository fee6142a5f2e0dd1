import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { insertedAt, without } from "../../lib/lists";
import type { Bound } from "../../lib/useDraft";
import type { TieBreak } from "../types";
import { tieBreakWords } from "../words";

const all = Object.keys(tieBreakWords) as TieBreak[];

/** The tie-breaks in use, in their order, and then those that could be added. */
export function TieBreakChain({ value: chain, onChange }: Bound<TieBreak[]>): JSX.Element {
  function row(tieBreak: TieBreak): JSX.Element {
    const [name, meaning] = tieBreakWords[tieBreak];
    const at = chain.indexOf(tieBreak);
    const used = at >= 0;
    return (
      <li key={tieBreak} class="row">
        <div>
          {used ? <strong>{`${at + 1}. ${name}`}</strong> : name}
          <small>By {meaning}.</small>
        </div>
        {at > 0 && (
          <button
            type="button"
            class="button quiet"
            aria-label={`Move ${name.toLowerCase()} up`}
            onClick={() => onChange(insertedAt(without(chain, at), at - 1, tieBreak))}
          >
            <Icon name="up" />
          </button>
        )}
        <button
          type="button"
          class="button quiet"
          aria-label={`${used ? "Remove" : "Add"} ${name.toLowerCase()}`}
          onClick={() => onChange(used ? without(chain, at) : [...chain, tieBreak])}
        >
          {used ? "Remove" : "Add"}
        </button>
      </li>
    );
  }
  return (
    <>
      <p class="hint">
        They part players who are level on points, and are tried in order. Those still level share
        the place.
      </p>
      <ul class="rows tie-breaks">
        {[...chain, ...all.filter((tieBreak) => !chain.includes(tieBreak))].map(row)}
      </ul>
    </>
  );
}
