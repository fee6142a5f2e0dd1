import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SelectField, TextField } from "../../components/fields";
import type { Area } from "../types";
import { blockBetween } from "../view/geometry";
import type { Cell } from "../view/scene";
import { areaWords, shadesOf } from "./areas";
import { DraftDialog } from "./DraftDialog";
import { ItemRow } from "./ItemRow";
import { faultUnder, type Bench, type Tool } from "./tools";
import { typedCell } from "./typed";

/** As the server has it. */
const MOST_AREAS = 100;

function areaBetween(side: string, from: Cell, to: Cell): Area {
  const { least, most } = blockBetween(from, to);
  const [rows, columns] = [most[0] - least[0] + 1, most[1] - least[1] + 1];
  return { side, corner: [...least], rows, columns };
}

interface Props {
  campaign: string;
  side: string;
  onAdd: (area: Area) => void;
  onClose: () => void;
}

function AreaDialog({ campaign, side, onAdd, onClose }: Props): JSX.Element {
  return (
    <DraftDialog
      title={`A set-up area for ${side}`}
      name={`map-area:${campaign}`}
      initial={{ from: "", to: "" }}
      submit="Add the area"
      onSubmit={({ from, to }) =>
        onAdd(areaBetween(side, typedCell("from", from), typedCell("to", to)))
      }
      onClose={onClose}
    >
      {({ bind }) => (
        <div class="fields">
          <TextField label="One corner" placeholder="1N 1W" {...bind("from")} />
          <TextField label="The opposite corner" placeholder="5N 12W" {...bind("to")} />
        </div>
      )}
    </DraftDialog>
  );
}

export function useAreaTool({ campaign, atlas, draft, faults }: Bench): Tool {
  const [chosen, choose] = useState("");
  const [wet, setWet] = useState<Area>();
  const [typing, setTyping] = useState(false);
  const { set_up } = draft.layout;
  const areas = set_up ?? [];
  const shades = useMemo(
    () => shadesOf(atlas.sides, wet ? [...(set_up ?? []), wet] : set_up),
    [atlas.sides, set_up, wet],
  );
  const side = (atlas.sides.find(({ name }) => name === chosen) ?? atlas.sides[0])?.name;
  if (side === undefined)
    return {
      panel: (
        <p>
          A set-up area belongs to a side, so{" "}
          <a href={`/campaigns/${campaign}/sides`}>choose the sides</a> first.
        </p>
      ),
    };

  const room = areas.length < MOST_AREAS;
  const add = (area: Area): void => draft.change({ set_up: [...areas, area] });
  const onStroke = (stroke: readonly Cell[], done: boolean): void => {
    const [from, to] = [stroke[0], stroke[stroke.length - 1]];
    const area = from && to && areaBetween(side, from, to);
    setWet(done ? undefined : area);
    if (done && area) add(area);
  };

  const panel = (
    <>
      <SelectField
        label="Set-up area of"
        name="side"
        hint={
          room
            ? "Drag from corner to corner, as often as you like. Its players can place only there, or in the safe zone. A side with no area can place anywhere."
            : `A map has at most ${MOST_AREAS} areas.`
        }
        options={atlas.sides.map(({ name }) => [name, name])}
        value={side}
        onChange={choose}
      />
      {room && (
        <button type="button" class="button" onClick={() => setTyping(true)}>
          Type an area’s corners
        </button>
      )}
      {areas.length > 0 && (
        <ul class="rows" aria-label="Set-up areas">
          {areas.map((area, i) => (
            <ItemRow
              key={i}
              name={areaWords(area)}
              about={area.side}
              fault={faultUnder(faults, `/set_up/${i}`)}
              deeds={{
                Remove: () => draft.change({ set_up: areas.filter((other) => other !== area) }),
              }}
            />
          ))}
        </ul>
      )}
      {typing && (
        <AreaDialog campaign={campaign} side={side} onAdd={add} onClose={() => setTyping(false)} />
      )}
    </>
  );
  return { panel, shades, onStroke: room ? onStroke : undefined };
}
