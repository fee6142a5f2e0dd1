import { useEffect, useState } from "preact/hooks";
import { asProblem, post, type Problem } from "./api";

const PAUSE_MS = 80;
const RETRY_MS = 3000;

export interface Asked<R> {
  /** The last reply, which stays while the next is on its way. */
  reply?: R;
  /** Set if the request, as it is now, got none. */
  problem?: Problem;
  /** The reply or the problem is for the request as it is now. */
  current: boolean;
}

export const toolPath = (ruleset: string, tool: string): string => `/rulesets/${ruleset}/${tool}`;

/** Asks a rule tool whenever the request changes, or with null asks nothing. Pages know no rules. */
export function useTool<R>(ruleset: string, tool: string, request: object | null): Asked<R> {
  return useAsked(toolPath(ruleset, tool), request);
}

/** The same for any route that takes a POST and stores nothing. */
export function useAsked<R>(path: string, request: object | null): Asked<R> {
  const body = JSON.stringify(request);
  const [state, setState] = useState<{ reply?: R; problem?: Problem; body?: string }>({});
  useEffect(() => {
    if (body === "null") return undefined;
    let wanted = true;
    async function ask(): Promise<void> {
      try {
        const reply = await post<R>(path, JSON.parse(body));
        if (wanted) setState({ reply, body });
      } catch (thrown) {
        const problem = asProblem(thrown);
        if (wanted) setState(({ reply }) => ({ reply, problem, body }));
        if (wanted && problem.passing) timer = setTimeout(() => void ask(), RETRY_MS);
      }
    }
    let timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, body]);
  return request ? { ...state, current: state.body === body } : { current: true };
}
