// What this tab last loaded, to show again when the wifi has gone.
import { Problem } from "./api";
import { memoKey } from "./useDraft";

const known = new Map<string, unknown>();

export function remember(path: string, value: unknown): void {
  known.set(memoKey(path), value);
}

export async function orLastKnown<T>(path: string, loading: Promise<T>): Promise<T> {
  try {
    const value = await loading;
    remember(path, value);
    return value;
  } catch (thrown) {
    if (thrown instanceof Problem && thrown.passing && known.has(memoKey(path)))
      return known.get(memoKey(path)) as T;
    throw thrown;
  }
}
