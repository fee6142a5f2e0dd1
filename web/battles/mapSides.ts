// A map campaign's sides keep their names and colours in its battles.
import { sideClass } from "../components/Counter";
import { get } from "../lib/api";
import type { Battle } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Briefing, MapSide } from "../map/types";

interface Fighter {
  player: string;
  stands_in_for?: string | null;
}

type Inks = Record<string, string>;

export function sideOnMap({ sides }: Briefing, fighters: readonly Fighter[]): MapSide | undefined {
  const fightsFor = (commander: string | null): boolean =>
    fighters.some(({ player, stands_in_for }) =>
      stands_in_for ? stands_in_for === commander : player === commander,
    );
  return sides.find(({ commands }) => commands.some(({ player }) => fightsFor(player)));
}

/** A style that gives a battle's side its colour on the map, deep enough to write in. */
export function inkOf(index: number, side: MapSide | undefined): Inks {
  if (!side) return {};
  const line = `var(--map-side-${side.colour}-line)`;
  return { [`--${sideClass(index)}`]: `color-mix(in srgb, ${line} 70%, var(--ink))` };
}

/** For every side. A battle of no map keeps the usual colours. */
export function useInks({ campaign, campaign_kind, sides }: Battle): Inks {
  const { value: briefing } = useLoad(campaign ?? "", async () =>
    campaign_kind === "map" ? get<Briefing>(`/campaigns/${campaign ?? ""}/briefing`) : undefined,
  );
  const inks = sides.map(({ participants }, index) =>
    inkOf(index, briefing && sideOnMap(briefing, participants)),
  );
  return Object.fromEntries(inks.flatMap((ink) => Object.entries(ink)));
}
