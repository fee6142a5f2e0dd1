// Units as a staff map draws them.
import type { JSX } from "preact";
import { Icon } from "../../components/Icon";

const CROSS = "M1 1l34 22M35 1 1 23";
const TRACK = "M12 7h12a5 5 0 0 1 0 10H12a5 5 0 0 1 0-10";
const SHOT = "M18 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3M18 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6";
const SLASH = "M35 1 1 23";
const WHEEL = "M18 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M11 12h14M18 5v14";
const WINGS = "M18 12c-12-10-12 10 0 0s12 10 0 0";

const marks: Record<string, string> = {
  infantry: CROSS,
  airborne: `${CROSS}M12 21c1-3 5-3 6 0 1-3 5-3 6 0`,
  mobile_infantry: `${CROSS}M18 1v22`,
  cavalry: SLASH,
  scout: SLASH,
  armored: TRACK,
  artillery: SHOT,
  foot_artillery: SHOT,
  light_artillery: SHOT,
  horse_artillery: SHOT + SLASH,
  heavy_artillery: SHOT + TRACK,
  mortar: "M18 15a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5V5M15 8l3-3 3 3",
  anti_air: "M1 23c6-12 28-12 34 0",
  engineer: "M10 16V9h16v7M18 9v6",
  communications: "M1 1l17 16V7l17 16",
  brigade_hq: "M1 7h34",
  mobile_fuel: "M13 6h10l-5 7zM18 13v6",
  light_transport: WHEEL,
  heavy_transport: `${WHEEL}M1 21h34`,
  helicopter: "M9 7v10l18-10v10z",
  air_transport: WINGS,
  spotter_plane: WINGS,
  ground_support: WINGS,
};

export function MapSymbol({ type }: { type: string }): JSX.Element {
  return (
    <span class="map-symbol" aria-hidden="true">
      <svg viewBox="0 0 36 24">
        <rect x="1" y="1" width="34" height="22" />
        {Object.hasOwn(marks, type) && <path d={marks[type]} />}
      </svg>
    </span>
  );
}

export function Pennant({ chief }: { chief?: boolean }): JSX.Element {
  return (
    <span class={chief ? "pennant chief" : "pennant"}>
      <Icon name="flag" />
    </span>
  );
}
