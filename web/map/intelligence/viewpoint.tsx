// Whose view of which turn a page shows. Both are kept in the address.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { SelectField, type Option } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { withQuery } from "../../lib/api";
import { useLoad, type Load } from "../../lib/useLoad";
import type { Briefing } from "../types";

export interface Viewpoint {
  /** Empty for every side at once. */
  side: string;
  turn: number;
  move: (to: { side?: string; turn?: number }) => void;
}

/** `usual` is shown where the address asks for nothing, or for what cannot be shown. */
export function useViewpoint(
  briefing: Briefing,
  usual: Pick<Viewpoint, "side" | "turn">,
): Viewpoint {
  const { path, query, route } = useLocation();
  const asked = briefing.sides.find(({ name }) => name === query.side)?.name;
  const turn = Math.trunc(Number(query.turn)) || usual.turn;
  return {
    side: briefing.sees_all ? (asked ?? usual.side) : (briefing.side ?? ""),
    turn: Math.max(1, Math.min(turn, briefing.turn)),
    move: (to) =>
      route(
        withQuery(path, { turn: to.turn?.toString() ?? query.turn, side: to.side ?? query.side }),
        true,
      ),
  };
}

/** As `useLoad`, but the last value stays until the next comes, so that the map keeps its place.
 * It loads again with each new briefing. */
export function useSight<T>(
  briefing: Briefing,
  { side, turn }: Viewpoint,
  get: () => Promise<T>,
): Load<T> & { stale: boolean } {
  const load = useLoad(`${turn} ${side}`, get);
  const last = useRef({ briefing, value: load.value });
  const { reload } = load;
  useEffect(() => {
    if (last.current.briefing !== briefing) void reload();
    last.current.briefing = briefing;
  }, [briefing, reload]);
  if (load.value || load.problem) last.current.value = load.value;
  return { ...load, value: last.current.value, stale: !load.value };
}

/** Only those who see everything have a choice. */
export function SideChoice(props: {
  briefing: Briefing;
  viewpoint: Viewpoint;
  orAll?: boolean;
}): JSX.Element | null {
  const { briefing, viewpoint, orAll } = props;
  if (!briefing.sees_all) return null;
  const sides = briefing.sides.map(({ name }): Option<string> => [name, name]);
  return (
    <SelectField
      label="As seen by"
      name="side"
      value={viewpoint.side}
      options={orAll ? [["", "Every side"], ...sides] : sides}
      onChange={(side) => viewpoint.move({ side })}
    />
  );
}

/** Stands in for a page that the reader can have nothing on yet. */
export function underFog({ stage, side, sees_all }: Briefing): JSX.Element | undefined {
  if (stage === "setting_up") return <Notice>There will be more here once turn 1 opens.</Notice>;
  if (side || sees_all) return undefined;
  return <Notice>Each side sees only its own, until the campaign ends and the fog lifts.</Notice>;
}
