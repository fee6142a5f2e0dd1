import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SelectField } from "../../components/fields";
import { FileDrop } from "../../components/FileDrop";
import { Notice } from "../../components/Notice";
import { SendingProgress } from "../../imports/Progress";
import { fittedTo, laidOn } from "./backdrop";
import { uploadImage } from "./images";
import { LineUp } from "./LineUp";
import { cornersOf, type Sheet } from "./sheets";
import { nextSheet } from "./SheetsPanel";
import { faultUnder, type Bench } from "./tools";

/** Before it is scaled down. */
const MOST_MIB = 100;

export function PicturePanel({ campaign, draft, faults, show }: Bench): JSX.Element {
  const [chosen, setChosen] = useState("");
  const [sent, setSent] = useState<number>();

  const grid = draft.layout.grid ?? "square";
  const sheets = draft.layout.sheets ?? [];
  const sheet = sheets.find(({ name }) => name === chosen) ?? sheets[0] ?? nextSheet([]);
  const { picture } = sheet;
  const fault = faultUnder(faults, `/sheets/${sheets.indexOf(sheet)}/picture`);

  function put(next: Sheet, what?: string): void {
    const layout = draft.layoutNow();
    const all = layout.sheets?.length ? layout.sheets : [next];
    draft.change({ sheets: all.map((other) => (other.name === next.name ? next : other)) }, what);
  }

  function putAndShow(next: Sheet): void {
    put(next);
    show(cornersOf(next));
  }

  async function take(file: File): Promise<void> {
    const { id, width, height } = await uploadImage(
      campaign,
      file,
      [draft.saved, draft.layout],
      setSent,
    ).finally(() => setSent(undefined));
    // The map may have been changed while the picture was on its way.
    const now = draft.layoutNow();
    const onto =
      now.sheets?.find(({ name }) => name === sheet.name) ??
      now.sheets?.[sheets.indexOf(sheet)] ??
      now.sheets?.[0];
    const gridNow = now.grid ?? "square";
    const laid = laidOn(gridNow, cornersOf(onto ?? sheet), { image: id, width, height });
    putAndShow(onto ? { ...onto, picture: laid } : fittedTo(gridNow, sheet, laid));
  }

  return (
    <>
      {sheets.length > 1 && (
        <SelectField
          label="Sheet for the picture"
          name="sheet"
          options={sheets.map(({ name }) => [name, name])}
          value={sheet.name}
          onChange={(name) => {
            setChosen(name);
            show(sheets.filter((other) => other.name === name).flatMap(cornersOf));
          }}
        />
      )}
      {fault && <Notice tone="bad">{fault}</Notice>}
      {picture ? (
        <>
          <LineUp
            key={sheet.name}
            grid={grid}
            picture={picture}
            onChange={(moved) => put({ ...sheet, picture: moved }, "picture")}
          />
          <div class="buttons">
            <button
              type="button"
              class="button"
              onClick={() => putAndShow(fittedTo(grid, sheet, picture))}
            >
              Fit the sheet to the picture
            </button>
            <button
              type="button"
              class="button quiet"
              onClick={() => put({ ...sheet, picture: undefined })}
            >
              Remove the picture
            </button>
          </div>
        </>
      ) : (
        <FileDrop label="Choose a picture" mostMiB={MOST_MIB} onFile={take}>
          A scan or photo of your own map, as a JPEG or PNG. A large one is scaled down. Everyone
          who can see the campaign will see it.
        </FileDrop>
      )}
      {sent !== undefined && <SendingProgress sent={sent} />}
    </>
  );
}
