// What this tab last loaded, to show again when the wifi has gone.
import { Problem } from "./api";
import { draftKey } from "./useDraft";

const known = new Map<string, unknown>();

export function remember(path: string, value: unknown): void {
  known.set(draftKey(path), value);
}

export async function orLastKnown<T>(path: string, loading: Promise<T>): Promise<T> {
  try {
    const value = await loading;
    remember(path, value);
    return value;
  } catch (thrown) {
    if (thrown instanceof Problem && thrown.passing && known.has(draftKey(path)))
      return known.get(draftKey(path)) as T;
    throw thrown;
  }
}
