import type { JSX } from "preact";
import { Loaded } from "../../components/Loaded";
import type { Battle } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";

/** Its code is fetched only for a battle that has a log. */
export function LazyAccount({ battle }: { battle: Battle }): JSX.Element {
  const code = useLoad("account", () => import("./BattleAccount"));
  return <Loaded from={code}>{({ BattleAccount }) => <BattleAccount battle={battle} />}</Loaded>;
}
