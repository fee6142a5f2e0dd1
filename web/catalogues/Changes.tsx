// What differs between two states of a catalogue.
import type { JSX } from "preact";
import { listed } from "../lib/format";
import { alike, type Contents, type Entry } from "./contents";

function entryChanges(old: Entry, now: Entry): string[] {
  const differs = (...names: (keyof Entry)[]): boolean =>
    names.some((name) => !alike({ [name]: old[name] }, { [name]: now[name] }));
  const changes = {
    [`renamed ${now.name}`]: differs("name"),
    [`${old.points ?? 0} points become ${now.points ?? 0}`]: differs("points"),
    [`now a ${now.role ?? "unit"}`]: differs("role"),
    category: differs("category"),
    numbers: differs("profile"),
    sizes: differs("smallest", "largest", "points_each"),
    options: differs("options"),
    limit: differs("limit"),
    notes: differs("about"),
  };
  return Object.keys(changes).filter((change) => changes[change]);
}

function generalChanges(before: Contents, after: Contents): string[] {
  const whom = after.only_these ? "may no longer" : "may now";
  const changes = {
    [`The catalogue is renamed ${after.name}`]: before.name !== after.name,
    "The catalogue's description": before.about !== after.about,
    [`Players ${whom} add units of their own`]: before.only_these !== after.only_these,
    "The limits on categories": !alike(before.limits, after.limits),
  };
  return Object.keys(changes).filter((change) => changes[change]);
}

export function Changes({ before, after }: { before: Contents; after: Contents }): JSX.Element {
  const twin = (entry: Entry, among: Contents): Entry | undefined =>
    among.entries.find(({ key, name }) =>
      entry.key ? key === entry.key : !key && name === entry.name,
    );
  const only = (one: Contents, other: Contents): string[] => {
    const names = one.entries
      .filter((entry) => !twin(entry, other))
      .map(({ name }) => name || "Unnamed");
    return names.length ? [listed(names)] : [];
  };
  const changed = before.entries.flatMap((old) => {
    const changes = entryChanges(old, twin(old, after) ?? old);
    return changes.length ? [`${old.name}: ${changes.join(", ")}`] : [];
  });
  const groups = Object.entries({
    Added: only(after, before),
    Changed: [...generalChanges(before, after), ...changed],
    Removed: only(before, after),
  }).filter(([, lines]) => lines.length);

  if (!groups.length) return <p>Nothing is added, changed or removed.</p>;
  return (
    <dl class="catalogue-changes">
      {groups.map(([title, lines]) => (
        <div key={title}>
          <dt>{title}</dt>
          {lines.map((line) => (
            <dd key={line}>{line}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
