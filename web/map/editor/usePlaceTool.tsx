import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CountField, SelectField, TextField } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { faultAt } from "../../lib/api";
import { counted, dotted, listed } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import { cellOf, groundOf, isImpassable, isSafeZone, worthOf } from "../atlas";
import { cellName, sameCell } from "../view/geometry";
import type { Cell } from "../view/scene";
import { DraftDialog } from "./DraftDialog";
import { ItemRow } from "./ItemRow";
import { onPaper } from "./sheets";
import { faultUnder, type Bench, type Tool } from "./tools";
import { typedCell, typedCount, typedName } from "./typed";

type Place = Schemas["MapPlace"];

/** As the server has them. */
const MOST_PLACES = 500;
const MOST_POINTS = 10_000;

const placeAt = (places: Place[], cell: Cell | undefined): Place | undefined =>
  places.find(({ at }) => sameCell(cellOf(at), cell));

function PlaceDialog(props: Bench & { cell?: Cell; onClose: () => void }): JSX.Element {
  const { campaign, atlas, draft, cell, onClose } = props;
  const places = draft.layout.places ?? [];
  const old = placeAt(places, cell);
  const others = places.filter((place) => place !== old);
  const sides = atlas.sides.map(({ name }) => [name, name] as const);
  const initial = {
    name: old?.name ?? "",
    at: cell ? cellName(cell) : "",
    points: (old ? (old.points ?? 0) : 1) as number | undefined,
    holder: sides.find(([name]) => name === old?.holder)?.[0] ?? "",
  };

  function keep(typed: typeof initial): void {
    const place = {
      name: typedName("name", typed.name),
      at: typedCell("at", typed.at),
      points: typedCount("points", typed.points ?? 0, 0, MOST_POINTS),
      holder: typed.holder || null,
    };
    const rival = placeAt(others, place.at);
    if (rival) throw faultAt("/at", `${rival.name} is already in this cell.`);
    if (isSafeZone(place.at)) throw faultAt("/at", "That is the safe zone, which nobody can hold.");
    if (others.length >= MOST_PLACES) throw faultAt("", `A map has at most ${MOST_PLACES} places.`);
    draft.change({
      places: old ? places.map((other) => (other === old ? place : other)) : [...places, place],
    });
  }

  return (
    <DraftDialog
      title={old?.name ?? "A new place"}
      name={`map-place:${campaign}:${initial.at}`}
      initial={initial}
      submit={old ? "Done" : "Add the place"}
      onSubmit={keep}
      onClose={onClose}
      remove={old && { label: "Remove the place", work: () => draft.change({ places: others }) }}
    >
      {({ bind }) => (
        <>
          <TextField label="Name" {...bind("name")} />
          <div class="fields">
            <TextField label="Cell" placeholder="12N 5W" {...bind("at")} />
            <CountField label="Points" {...bind("points")} />
          </div>
          <SelectField
            label="Held at the start by"
            hint={sides.length ? undefined : "The campaign has no sides yet."}
            options={[["", "Nobody"], ...sides]}
            {...bind("holder")}
          />
        </>
      )}
    </DraftDialog>
  );
}

export function usePlaceTool(bench: Bench): Tool {
  const [open, setOpen] = useState<{ cell?: Cell }>();
  const { layout } = bench.draft;
  const places = layout.places ?? [];
  const within = onPaper(layout);
  const { terrain, impassable } = layout;
  const ground = useMemo(
    () => groundOf({ layout: { terrain, impassable }, sides: [] }),
    [terrain, impassable],
  );
  const cutOff = places.filter(({ at }) => isImpassable(ground, at)).map(({ name }) => name);
  const worth = worthOf(places);

  const panel = (
    <>
      <p class="hint">
        Tap a cell to name it. A place goes to the side that alone has troops in it, scouts and
        aircraft aside.
        {places.length > 0 && ` In all they are worth ${counted(worth, "point")}.`}
      </p>
      {cutOff.length > 0 && (
        <Notice tone="caution">
          On impassable ground, where no troops can march in: {listed(cutOff)}.
        </Notice>
      )}
      <button type="button" class="button" onClick={() => setOpen({})}>
        Add a place
      </button>
      {places.length > 0 && (
        <ul class="rows" aria-label="Places">
          {places.map(({ name, at, points, holder }, i) => (
            <ItemRow
              key={i}
              name={name}
              about={dotted(
                cellName(cellOf(at)),
                !within(cellOf(at)) && "off every sheet",
                counted(points ?? 0, "point"),
                holder,
              )}
              fault={faultUnder(bench.faults, `/places/${i}`)}
              deeds={{ Change: () => setOpen({ cell: cellOf(at) }) }}
            />
          ))}
        </ul>
      )}
      {open && <PlaceDialog {...bench} cell={open.cell} onClose={() => setOpen(undefined)} />}
    </>
  );
  return { panel, onTap: (cell) => setOpen({ cell }) };
}
