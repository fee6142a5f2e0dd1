import { useEffect, useState } from "preact/hooks";
import { asProblem, post, type Problem } from "../lib/api";
import type { ListCheck } from "../lib/types";

const PAUSE_MS = 120;
const RETRY_MS = 5000;

export interface Checked {
  /** The last verdict that the server gave. */
  check: ListCheck;
  /** Set if it could give none for the list as it is now. */
  problem?: Problem;
}

/** Has the server check the list whenever it changes. The page knows no rules of its own. */
export function useCheck(ruleset: string, list: object, first: ListCheck): Checked {
  const [checked, setChecked] = useState<Checked>({ check: first });
  useEffect(() => {
    let current = true;
    async function ask(): Promise<void> {
      try {
        const check = await post<ListCheck>(`/rulesets/${ruleset}/check`, { list });
        if (current) setChecked({ check });
      } catch (thrown) {
        const problem = asProblem(thrown);
        if (current) setChecked(({ check }) => ({ check, problem }));
        if (current && problem.passing) timer = setTimeout(() => void ask(), RETRY_MS);
      }
    }
    let timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [ruleset, list]);
  return checked;
}
