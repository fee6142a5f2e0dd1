import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { distinct } from "../../lib/lists";
import { CounterChip, SideMark, Sign, TerrainSwatch, WaySwatch } from "./chips";
import { SYMBOL_NAMES } from "./counterFace";
import { BEARINGS } from "./geometry";
import type { Colour, Counter, CounterFace, Scene } from "./scene";
import {
  IMPASSABLE,
  MARKERS,
  OBSTRUCTION,
  TERRAINS,
  WAYS,
  baseShapes,
  flagShapes,
  mineShapes,
  placeShapes,
  rallyShapes,
  targetShapes,
} from "./signs";

type Entry = [name: string, picture: JSX.Element];

interface Props {
  /** Only what is in it is explained. */
  scene: Scene;
  sides?: readonly { name: string; colour: Colour }[];
  open?: boolean;
}

function groundEntries({ ground }: Scene): Entry[] {
  const { terrain = [], impassable = [], ways = [], places = [] } = ground;
  const painted = (letter: string): boolean =>
    terrain.some(({ cells }) => cells.includes(letter)) ||
    (letter === "x" && impassable.length > 0);
  const worth = places.find(({ points }) => points)?.points;
  const holder = places.flatMap((place) => place.holder ?? [])[0];
  const entries = Object.entries(TERRAINS)
    .filter(([letter]) => painted(letter))
    .map(([letter, { name }]): Entry => [
      IMPASSABLE.includes(letter) ? `${name} (impassable)` : name,
      <TerrainSwatch letter={letter} />,
    ]);
  for (const kind of distinct(ways.map((way) => way.kind)))
    entries.push([WAYS[kind].name, <WaySwatch kind={kind} />]);
  if (worth) entries.push(["A place, and its points", <Sign shapes={placeShapes(worth)} />]);
  if (holder !== undefined) entries.push(["Who holds it", <Sign shapes={flagShapes(holder)} />]);
  return entries;
}

const STATES: [string, keyof Counter, Partial<CounterFace>][] = [
  ["Strength left", "strength", { strength: 0.7 }],
  ["Engaged", "engaged", { engaged: true }],
  ["Firing", "firing", { firing: true }],
  ["Carrying a unit", "carrying", { carrying: true }],
  ["Last seen here", "age", { age: 2 }],
];

function counterEntries({ counters = [] }: Scene): Entry[] {
  const colour = counters[0]?.colour ?? null;
  const symbols = distinct(counters.flatMap(({ symbol }) => symbol ?? []));
  const entries = symbols.map((symbol): Entry => [
    SYMBOL_NAMES[symbol],
    <CounterChip colour={colour} symbol={symbol} />,
  ]);
  for (const [name, member, state] of STATES) {
    const example = counters.find((counter) => counter[member]);
    if (example)
      entries.push([
        name,
        <CounterChip colour={example.colour} symbol={example.symbol} {...state} />,
      ]);
  }
  if (counters.some((counter) => counter.colour === null))
    entries.push(["Side unknown", <CounterChip colour={null} />]);
  return entries;
}

function signEntries({
  counters = [],
  missions = [],
  zones = [],
  mines = [],
  obstructions = [],
  markers = [],
}: Scene): Entry[] {
  const rallying = counters.find(({ rally }) => rally)?.colour ?? null;
  const signs = [
    ["Rally point", rallying !== null && rallyShapes(rallying)],
    ["Target of guns", missions[0] && targetShapes(missions[0].colour)],
    ["A zone’s base", zones[0] && baseShapes(zones[0].colour)],
    ["Mine", mines[0] && mineShapes(mines[0].colour)],
    ["Obstruction", obstructions[0] && OBSTRUCTION],
    ...distinct(markers.map(({ kind }) => MARKERS[kind])).map(
      ({ name, shapes }) => [name, shapes] as const,
    ),
  ] as const;
  return signs.flatMap(([name, shapes]): Entry[] =>
    shapes ? [[name, <Sign shapes={shapes} />]] : [],
  );
}

/** The key to a map, folded away until it is wanted. */
export function Legend({ scene, sides = [], open }: Props): JSX.Element | null {
  const entries = [
    ...sides.map(({ name, colour }): Entry => [name, <SideMark colour={colour} />]),
    ...counterEntries(scene),
    ...signEntries(scene),
    ...groundEntries(scene),
  ];
  if (entries.length === 0) return null;
  return (
    <details class="more map-legend" open={open}>
      <summary>
        <Icon name="down" />
        Key to the map
      </summary>
      <ul>
        {entries.map(([name, picture], i) => (
          <li key={i}>
            {picture}
            {name}
          </li>
        ))}
      </ul>
      <p class="hint">{BEARINGS[scene.ground.grid]}</p>
    </details>
  );
}
