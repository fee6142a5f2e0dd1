// The sheet's columns, each with what it was taken to be.
import type { JSX } from "preact";
import { SelectField, type Option } from "../components/fields";
import { Section } from "../components/Page";
import { withRole, type Choices, type Choosing, type Column } from "./choices";

/** As a spreadsheet program heads them: A to Z, then AA. */
function letters(index: number): string {
  const before = index < 26 ? "" : letters(Math.floor(index / 26) - 1);
  return before + String.fromCharCode(65 + (index % 26));
}

/** A choice shows at once, before the server has read the sheet again. */
function asChosen(column: Column, { columns }: Choices): Column {
  const chosen = Object.keys(columns).find((role) => columns[role] === column.reference);
  const guessed = column.role && !(column.role in columns) ? column.role : null;
  return { ...column, role: chosen ?? guessed };
}

export function Columns({ preview, choices, choose }: Choosing): JSX.Element {
  const roles = preview.roles.map(({ name, label }): Option<string> => [name, label]);
  const columns = preview.columns.map((column) => asChosen(column, choices));
  return (
    <Section title="Columns">
      <p class="hint">
        {preview.rows_are === "participants" && "Each row is read as one player's part in a battle. "}
        Change any that were guessed wrongly.
      </p>
      <ul class="import-columns">
        {columns.map((column, index) => (
          <li key={index} class={column.role ? undefined : "import-unread"}>
            <SelectField
              label={column.header || `Column ${letters(index)}`}
              hint={column.samples.join(" · ") || "Empty"}
              name={`column-${index}`}
              value={column.role ?? ""}
              options={[["", "Leave out"], ...roles]}
              onChange={(role) => choose(withRole(choices, column, role))}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
