// What differs between two states of a catalogue.
import type { JSX } from "preact";
import { listed } from "../lib/format";
import { alike, type Contents, type Entry, type EntryOption } from "./contents";

/** Lists name an option by its name alone, so one that is renamed is lost and gained. */
function namesake({ name }: EntryOption, entry: Entry): EntryOption | undefined {
  return entry.options?.find((option) => option.name === name);
}

function optionsOnlyIn(one: Entry, other: Entry): EntryOption[] {
  return (one.options ?? []).filter((option) => !namesake(option, other));
}

function optionChanges(old: Entry, now: Entry): string[] {
  const changes = Object.entries({
    gains: optionsOnlyIn(now, old),
    loses: optionsOnlyIn(old, now),
    changes: (old.options ?? []).filter(
      (option) => !alike(option, namesake(option, now) ?? option),
    ),
  })
    .filter(([, options]) => options.length)
    .map(([verb, options]) => {
      const noun = options.length > 1 ? "options" : "option";
      return `${verb} the ${noun} ${listed(options.map(({ name }) => name))}`;
    });
  return changes.length || alike(old.options, now.options) ? changes : ["the order of its options"];
}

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
    limit: differs("limit"),
    notes: differs("about"),
  };
  return [...Object.keys(changes).filter((change) => changes[change]), ...optionChanges(old, now)];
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

  const losesOptions = before.entries.some(
    (old) => optionsOnlyIn(old, twin(old, after) ?? old).length,
  );
  const handsOnOptions = before.entries.some((gone, place) => {
    const above = before.entries
      .slice(0, place)
      .filter((old) => twin(old, after))
      .pop();
    if (!above || twin(gone, after)) return false;
    return optionsOnlyIn(twin(above, after) ?? above, above).some((option) =>
      namesake(option, gone),
    );
  });

  if (!groups.length) return <p>Nothing is added, changed or removed.</p>;
  return (
    <>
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
      {handsOnOptions && (
        <p>
          A removed unit's options have passed to the unit above it. In a spreadsheet, delete a
          unit's option rows along with its own.
        </p>
      )}
      {losesOptions && (
        <p>
          An option that is renamed or removed becomes a fault in lists that took it, once they
          upgrade.
        </p>
      )}
    </>
  );
}
