// Joins the work of two organisers who began from the same version.
import { alike, withKeysFrom, type Contents } from "./contents";

type Members = Record<string, unknown>;

const hasMembers = (value: unknown): value is Members =>
  !!value && typeof value === "object" && !Array.isArray(value);

/** Each member is theirs, unless it is one that I changed. */
function mergeMembers<T extends object>(base: Partial<T>, mine: T, theirs: T): T {
  const merged = { ...theirs } as Members;
  for (const name of Object.keys({ ...base, ...mine })) {
    const [old, my, their] = [base, mine, theirs].map((side) => (side as Members)[name]);
    if (hasMembers(my) && hasMembers(their))
      merged[name] = mergeMembers<Members>(old ?? {}, my, their);
    else if (name === "options" && Array.isArray(my) && Array.isArray(their))
      merged[name] = mergeLists(
        [old ?? [], my, their] as [Members[], Members[], Members[]],
        (option) => option.name,
      );
    else if (!alike({ [name]: old }, { [name]: my })) merged[name] = my;
  }
  return merged as T;
}

/** A thing that one of us removed stays if the other changed it. */
function mergeLists<T extends object>(
  [base, mine, theirs]: [T[], T[], T[]],
  idOf: (item: T) => unknown,
): T[] {
  const twin = (item: T, list: T[]): T | undefined =>
    idOf(item) ? list.find((other) => idOf(other) === idOf(item)) : undefined;
  const touched = (item: T): boolean => !twin(item, base) || !alike(item, twin(item, base));

  const kept = mine.flatMap((item) => {
    const their = twin(item, theirs);
    if (their) return [mergeMembers<T>(twin(item, base) ?? {}, item, their)];
    return touched(item) ? [item] : [];
  });
  return [...kept, ...theirs.filter((item) => !twin(item, mine) && touched(item))];
}

export function merge(base: Contents, mine: Contents, theirs: Contents): Contents {
  const keyed = withKeysFrom(theirs.entries, mine.entries);
  return {
    ...mergeMembers(base, mine, theirs),
    entries: mergeLists([base.entries, keyed, theirs.entries], ({ key }) => key),
    limits: mergeLists([base.limits, mine.limits, theirs.limits], ({ category }) => category),
  };
}
