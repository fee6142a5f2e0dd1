import type { JSX } from "preact";
import type { Profile } from "./list";
import { Markup } from "./Markup";
import { isBlank, tablesOf, valueAt, type Column, type Table } from "./tables";

function wordsOf(profile: Profile, wordy: Column[], labelled: boolean): JSX.Element[] {
  return wordy
    .filter((column) => !isBlank(valueAt(profile, column)))
    .map((column) => (
      <p key={column.place} class="roster-text">
        {labelled && <span class="roster-label">{column.name} </span>}
        <Markup text={valueAt(profile, column)} />
      </p>
    ));
}

function Figures({ type, profiles, columns, wordy }: Table): JSX.Element {
  const widths = columns.map(({ width }) => `minmax(0, ${width}fr)`).join(" ");
  return (
    <table class="roster-table" style={{ "--columns": widths }}>
      <thead>
        <tr>
          <th scope="col">{type}</th>
          {columns.map(({ place, name, heading }) => (
            <th key={place} scope="col">
              {heading === name ? name : <abbr title={name}>{heading}</abbr>}
            </th>
          ))}
        </tr>
      </thead>
      {profiles.map((profile, row) => {
        const words = wordsOf(profile, wordy, true);
        return (
          <tbody key={row}>
            <tr>
              <th scope="row">
                <Markup text={profile.name} />
              </th>
              {columns.map((column) => (
                <td key={column.place}>
                  <Markup text={valueAt(profile, column) || "–"} />
                </td>
              ))}
            </tr>
            {words.length > 0 && (
              <tr class="roster-words">
                <td colSpan={columns.length + 1}>{words}</td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

function Paragraphs({ type, profiles, wordy }: Table): JSX.Element {
  return (
    <div class="roster-abilities">
      <p class="roster-type">{type}</p>
      {profiles.map((profile, row) => (
        <div key={row}>
          <strong>
            <Markup text={profile.name} />
          </strong>
          {wordsOf(profile, wordy, wordy.length > 1)}
        </div>
      ))}
    </div>
  );
}

export function Profiles({ profiles }: { profiles: Profile[] }): JSX.Element {
  return (
    <>
      {tablesOf(profiles).map((table, place) =>
        table.columns.length ? (
          <Figures key={place} {...table} />
        ) : (
          <Paragraphs key={place} {...table} />
        ),
      )}
    </>
  );
}
