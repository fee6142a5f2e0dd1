import type { JSX } from "preact";
import { Loaded } from "../components/Loaded";
import type { Battle } from "../lib/types";
import { useLoad } from "../lib/useLoad";

/** Its code is fetched only for a map campaign's battle. */
export function LazyOnMap({ battle }: { battle: Battle }): JSX.Element {
  const code = useLoad("map", () => import("../map/engagements/BattleOnMap"));
  return <Loaded from={code}>{({ BattleOnMap }) => <BattleOnMap battle={battle} />}</Loaded>;
}
