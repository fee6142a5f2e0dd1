import type { JSX } from "preact";
import { SelectField } from "../../components/fields";
import { whereWords } from "./ruling";
import type { Table } from "./table";

export function HoldersPanel({ table: { briefing, outcome, act } }: { table: Table }): JSX.Element {
  const sides = briefing.sides.map(({ name }) => [name, name] as const);
  if (!outcome.places.length) return <p class="hint">The map has no named places.</p>;
  return (
    <>
      <p class="hint">Who holds each place{outcome.everything ? "." : ", as far as you know."}</p>
      {outcome.places.map(({ name, at, holder }) => (
        <SelectField
          key={whereWords(at)}
          label={`${name}, ${whereWords(at)}`}
          name="holder"
          options={[["", "Nobody"], ...sides]}
          value={holder ?? ""}
          onChange={(side) => act({ do: "give", at, holder: side || null })}
        />
      ))}
    </>
  );
}
