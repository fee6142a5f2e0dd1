// An organiser's changes to a catalogue, and the version that they began from.
import { get, hasCode, Problem, put, type Tagged } from "../lib/api";
import { useDraft, valuesOf, type Values } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { contentsOf, type Catalogue, type Contents } from "./contents";
import { merge } from "./merge";

const OVERTAKEN = "Another organiser has saved since you began. Bring in their changes, then save.";

export interface CatalogueDraft {
  form: Values<Contents>;
  /** The version that it began from, or has been joined with. */
  basis: number;
  restored: boolean;
  discard: () => void;
  /** Set while someone else's newer version is yet to be joined with this draft. */
  overtaken?: { before: Contents; after: Contents; bringIn: () => void };
  save: () => Promise<Catalogue>;
}

export function useCatalogueDraft(
  { body: newest, etag }: Tagged<Catalogue>,
  reload: () => Promise<void>,
): CatalogueDraft {
  const path = `/catalogues/${newest.id}`;
  const theirs = contentsOf(newest);
  const draft = useDraft(path, { ...theirs, basis: newest.version });
  const { basis, ...mine } = draft.values;
  const behind = basis < newest.version;
  const base = useLoad(`${basis} ${behind}`, async () =>
    behind ? contentsOf(await get<Catalogue>(`${path}?version=${basis}`)) : undefined,
  );

  async function save(): Promise<Catalogue> {
    try {
      if (behind) throw new Problem(412, "stale", OVERTAKEN);
      const saved = await put<Catalogue>(
        path,
        { ...mine, ruleset: newest.ruleset },
        { ifMatch: etag },
      );
      draft.discard();
      return saved;
    } catch (thrown) {
      if (!hasCode(thrown, "stale")) throw thrown;
      await Promise.all([reload(), base.reload()]);
      throw new Problem(412, "stale", OVERTAKEN);
    }
  }

  const before = base.value;
  return {
    form: valuesOf<Contents>(mine, draft.change),
    basis,
    restored: draft.restored,
    discard: draft.discard,
    overtaken: before && {
      before,
      after: theirs,
      bringIn: () => draft.change({ ...merge(before, mine, theirs), basis: newest.version }),
    },
    save,
  };
}
