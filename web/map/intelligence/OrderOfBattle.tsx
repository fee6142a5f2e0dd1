// The enemy's formations, as far as the numbers that have been met imply them (T5).
import type { JSX } from "preact";
import { Section } from "../../components/Page";
import { dotted } from "../../lib/format";
import { runsOf } from "../../lib/lists";
import type { Schemas } from "../../lib/types";
import { cellOf, colourOf, sightingOf, unitName, type Atlas } from "../atlas";
import { ageWords } from "../campaign/words";
import { CounterChip, SideMark } from "../view/chips";
import { cellName } from "../view/geometry";
import type { Cell } from "../view/scene";
import { Lines, type Line } from "./Lines";

type Formation = Schemas["EnemyFormation"];

const ECHELONS = {
  brigade: { depth: 0, name: "Brigade" },
  battalion: { depth: 1, name: "Battalion" },
  company: { depth: 2, name: "Company" },
};

function lineOf(atlas: Atlas, { number, echelon, role, sighting, destroyed }: Formation): Line {
  const { depth, name } = ECHELONS[echelon];
  if (!sighting) return { depth, words: `${name} ${number}`, note: dotted("Implied", role) };
  return {
    depth,
    at: sighting.at,
    words: `${unitName(atlas, sighting)}, at ${cellName(cellOf(sighting.at))}`,
    note: dotted(destroyed ? "Destroyed" : ageWords(sighting), role),
    mark: <CounterChip {...sightingOf(atlas, sighting)} />,
  };
}

interface Props {
  atlas: Atlas;
  enemies: Formation[];
  find: (cell: Cell) => void;
}

export function OrderOfBattle({ atlas, enemies, find }: Props): JSX.Element {
  return (
    <Section title="The enemy">
      {runsOf(enemies, ({ side }) => side).map(({ key, items }) => (
        <div key={key} class="stack tight">
          <h3>
            <SideMark colour={colourOf(atlas, key)}>{key}</SideMark>
          </h3>
          <Lines lines={items.map((enemy) => lineOf(atlas, enemy))} find={find} />
        </div>
      ))}
      {!enemies.length && <p class="hint">No enemy unit has been identified yet.</p>}
      {enemies.some(({ sighting }) => !sighting) && (
        <p class="hint">
          A number implies the formations above it: 2311 is of battalion 231, in brigade 23.
        </p>
      )}
    </Section>
  );
}
