import { useCallback, useState } from "preact/hooks";
import { recall, store } from "../lib/storage";
import { draftKey } from "../lib/useDraft";

/** State that this device keeps for this account, through a reload. Null forgets it. */
export function useKept<T>(name: string, keyOf = draftKey): [T | null, (value: T | null) => void] {
  const [key] = useState(() => keyOf(name));
  const [value, setValue] = useState(() => recall(key) as T | null);
  const keep = useCallback(
    (next: T | null): void => {
      store(key, next);
      setValue(next);
    },
    [key],
  );
  return [value, keep];
}
