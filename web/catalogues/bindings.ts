// The API leaves out, or gives as null, what is not set. Inputs want "" and undefined.
import type { Bound } from "../lib/useDraft";

type Unset = null | undefined;

export function asText(bound: Bound<string | Unset> | Bound<string>): Bound<string> {
  return { ...bound, value: bound.value ?? "" };
}

export function asCount(bound: Bound<number | Unset>): Bound<number | undefined> {
  return { ...bound, value: bound.value ?? undefined };
}
