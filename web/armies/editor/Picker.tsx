import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeQuota } from "../../catalogues/words";
import { Dialog } from "../../components/Dialog";
import { TextField } from "../../components/fields";
import { Loaded } from "../../components/Loaded";
import { dotted, folded } from "../../lib/format";
import type { Catalogue, Entry } from "../../lib/types";
import { allParts } from "../list";
import { Line } from "../parts";
import type { PieceKind } from "../systems";
import { useEditing } from "./editing";

interface Props {
  title: string;
  role: "unit" | "leader";
  kind: PieceKind;
  /** With no entry, for one of the player's own. */
  onPick: (entry?: Entry) => void;
  onClose: () => void;
}

function matches({ name, category, summary, about, options }: Entry, search: string): boolean {
  const text = folded(
    [name, category, summary, about, ...(options ?? []).map((option) => option.name)].join(" "),
  );
  return folded(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function Entries({
  catalogue,
  search,
  role,
  kind,
  onPick,
}: Props & { catalogue: Catalogue; search: string }): JSX.Element {
  const { system, list } = useEditing();
  const taken = allParts(system, list).map(({ part }) => part.entry);
  const found = catalogue.entries.filter(
    (entry) => (entry.role ?? "unit") === role && matches(entry, search),
  );
  if (!found.length) return <p class="hint">Nothing in {catalogue.name} fits that.</p>;

  function row(entry: Entry): JSX.Element {
    const count = taken.filter((key) => key === entry.key).length;
    const line = {
      name: entry.name,
      profile: entry.summary ?? undefined,
      points: entry.points ?? 0,
    };
    const note = dotted(count > 0 && `${count} in the army`, describeQuota(entry.limit));
    return (
      <li key={entry.key}>
        <button type="button" class="pick" onClick={() => onPick(entry)}>
          <Line line={line} picture={<kind.Picture part={entry.profile ?? {}} />}>
            {note && <small class={count ? "taken" : undefined}>{note}</small>}
          </Line>
        </button>
      </li>
    );
  }

  return (
    <>
      {[...new Set(found.map(({ category }) => category ?? ""))].map((category) => (
        <div key={category}>
          <h3 class="picker-category">
            {category || catalogue.name}{" "}
            <small>
              {describeQuota(catalogue.limits.find((each) => each.category === category)?.limit)}
            </small>
          </h3>
          <ul class="units">
            {found.filter((entry) => (entry.category ?? "") === category).map(row)}
          </ul>
        </div>
      ))}
    </>
  );
}

/** Chooses from the catalogue. For units it stays open, since they are added several at a time. */
export function Picker(props: Props): JSX.Element {
  const { catalogue, points } = useEditing();
  const [search, setSearch] = useState("");
  const ofUnits = props.role === "unit";
  return (
    <Dialog title={props.title} onClose={props.onClose} browsing>
      {ofUnits && (
        <TextField
          type="search"
          label="Search the catalogue"
          name="search"
          value={search}
          onChange={setSearch}
        />
      )}
      <div class={ofUnits ? "stack tight picker-entries" : "stack tight"}>
        {catalogue && (
          <Loaded from={catalogue}>
            {(found) => found && <Entries {...props} catalogue={found} search={search} />}
          </Loaded>
        )}
        {!catalogue?.value?.only_these && (
          <button type="button" class="button" onClick={() => props.onPick()}>
            One of my own
          </button>
        )}
      </div>
      {ofUnits && (
        <div class="picker-foot">
          <strong role="status">{points}</strong>
          <button type="button" class="button primary" onClick={props.onClose}>
            Done
          </button>
        </div>
      )}
    </Dialog>
  );
}
