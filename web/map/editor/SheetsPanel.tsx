import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, CountField, Segments, TextField } from "../../components/fields";
import { faultAt } from "../../lib/api";
import { cellOf, GRIDS } from "../atlas";
import { BEARINGS, LAST_COORDINATE, cellName, parseCell, sameCell } from "../view/geometry";
import type { Grid } from "../view/scene";
import { laidOn } from "./backdrop";
import { DraftDialog } from "./DraftDialog";
import { ItemRow } from "./ItemRow";
import { MOST_SHEETS, blockOf, cornersOf, sheetReplaced, type Sheet } from "./sheets";
import { faultUnder, type Bench } from "./tools";
import { typedCell, typedCount, typedName } from "./typed";

/** The first is clear of the safe zone, and each of the others adjoins the last. */
export function nextSheet(sheets: Sheet[]): Sheet {
  const last = sheets[sheets.length - 1];
  if (!last) return { name: "The map", corner: [1, 1], rows: 20, columns: 20 };
  const { least, most } = blockOf(last);
  const { rows, columns } = last;
  return { name: `Sheet ${sheets.length + 1}`, corner: [least[0], most[1] + 1], rows, columns };
}

function typedSpan(name: string, count: number | undefined, first: number): number {
  const room = LAST_COORDINATE + 1 - first;
  if (count !== undefined && count > room)
    throw faultAt(`/${name}`, `Cells end at ${LAST_COORDINATE}, so there is room for ${room}.`);
  return typedCount(name, count, 1, room);
}

function SheetDialog(props: Bench & { old?: Sheet; onClose: () => void }): JSX.Element {
  const { campaign, draft, show, old, onClose } = props;
  const sheets = draft.layout.sheets ?? [];
  const { name, corner, rows, columns } = old ?? nextSheet(sheets);
  const size: Partial<Pick<Sheet, "rows" | "columns">> = { rows, columns };
  const initial = { name, corner: cellName(cellOf(corner)), ...size, carried: true };

  function keep(typed: typeof initial): void {
    const name = typedName("name", typed.name);
    if (sheets.some((other) => other !== old && other.name === name))
      throw faultAt("/name", "Another sheet has this name.");
    const corner = typedCell("corner", typed.corner);
    const sheet = {
      ...old,
      name,
      corner,
      rows: typedSpan("rows", typed.rows, corner[0]),
      columns: typedSpan("columns", typed.columns, corner[1]),
    };
    draft.change(
      old ? sheetReplaced(draft.layout, old, sheet, typed.carried) : { sheets: [...sheets, sheet] },
    );
    show(cornersOf(sheet));
  }

  return (
    <DraftDialog
      title={old?.name ?? "A new sheet"}
      name={`map-sheet:${campaign}:${old?.name ?? ""}`}
      initial={initial}
      submit={old ? "Done" : "Add the sheet"}
      onSubmit={keep}
      onClose={onClose}
      remove={
        old && {
          label: "Remove the sheet, with its terrain and roads",
          work: () => draft.change(sheetReplaced(draft.layout, old)),
        }
      }
    >
      {({ bind, values }) => (
        <>
          <TextField label="Name" {...bind("name")} />
          <div class="fields">
            <CountField label="Cells north" {...bind("rows")} />
            <CountField label="Cells west" {...bind("columns")} />
          </div>
          <TextField
            label="First cell"
            hint="The sheet runs north and west from here."
            {...bind("corner")}
          />
          {old && !sameCell(parseCell(values.corner), cellOf(old.corner)) && (
            <Checkbox label="Move what is drawn on it too" {...bind("carried")} />
          )}
          {old && (
            <p class="hint">
              Terrain and roads that are left off every sheet are rubbed out. Counters do not move.
            </p>
          )}
        </>
      )}
    </DraftDialog>
  );
}

export function SheetsPanel(bench: Bench): JSX.Element {
  const { draft, faults, show } = bench;
  const sheets = draft.layout.sheets ?? [];
  const [open, setOpen] = useState<{ name?: string }>();

  /** A cell lies elsewhere on the other grid's plane, so each picture is laid afresh. */
  function changeGrid(grid: Grid): void {
    const relaid = sheets.map((sheet) => ({
      ...sheet,
      picture: sheet.picture && laidOn(grid, cornersOf(sheet), sheet.picture),
    }));
    draft.change(sheets.some(({ picture }) => picture) ? { grid, sheets: relaid } : { grid });
  }

  return (
    <>
      <Segments
        label="Grid"
        name="grid"
        hint={BEARINGS[draft.layout.grid ?? "square"]}
        options={GRIDS}
        value={draft.layout.grid ?? "square"}
        onChange={changeGrid}
      />
      {sheets.length ? (
        <ul class="rows" aria-label="Sheets">
          {sheets.map((sheet, i) => (
            <ItemRow
              key={sheet.name}
              name={sheet.name}
              about={`${sheet.rows} by ${sheet.columns}, from ${cellName(cellOf(sheet.corner))}`}
              fault={faultUnder(faults, `/sheets/${i}`)}
              deeds={{
                Show: sheets.length > 1 && (() => show(cornersOf(sheet))),
                Change: () => setOpen(sheet),
              }}
            />
          ))}
        </ul>
      ) : (
        <p>Begin with a sheet. Then paint it, or put a picture of your own map on it.</p>
      )}
      {sheets.length < MOST_SHEETS && (
        <button
          type="button"
          class={sheets.length ? "button" : "button primary"}
          onClick={() => setOpen({})}
        >
          Add a sheet
        </button>
      )}
      {open && (
        <SheetDialog
          {...bench}
          old={sheets.find(({ name }) => name === open.name)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
