// What the sheet itself does not settle.
import type { JSX } from "preact";
import { GameField } from "../battles/GameField";
import { Checkbox, Segments, SelectField, type Option } from "../components/fields";
import { getAll } from "../lib/api";
import type { Campaign } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Choosing } from "./choices";

function dayAndMonth(day: number, month: number): string {
  const date = new Date(Date.UTC(2000, month - 1, day));
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });
}

function DateOrder({ preview, choices, choose }: Choosing): JSX.Element {
  const example = preview.date_example ?? "03/04/2025";
  const [first = 3, second = 4] = example.match(/\d+/g)?.map(Number) ?? [];
  return (
    <Segments
      label={`Which day is ${example}?`}
      hint="Every date in the sheet could be read either way."
      name="date_order"
      value={choices.dateOrder}
      options={[
        ["day_first", dayAndMonth(first, second)],
        ["month_first", dayAndMonth(second, first)],
      ]}
      onChange={(dateOrder) => choose({ dateOrder })}
    />
  );
}

function League({ club, choices, choose }: Choosing & { club: string }): JSX.Element | null {
  const leagues = useLoad(club, () => getAll<Campaign>(`/clubs/${club}/campaigns`)).value;
  if (!leagues?.length) return null;
  return (
    <SelectField
      label="League"
      hint="Battles that name no league of their own count for this one."
      name="campaign"
      value={choices.campaign}
      options={[["", "None"], ...leagues.map(({ id, name }): Option<string> => [id, name])]}
      onChange={(campaign) => choose({ campaign })}
    />
  );
}

export function Questions(props: Choosing & { club: string }): JSX.Element {
  const { preview, choices, choose } = props;
  const asksGame =
    !!choices.game ||
    preview.faults.some(({ parameter }) => parameter === "game") ||
    (!choices.campaign && !preview.columns.some(({ role }) => role === "game"));
  return (
    <div class="card import-questions">
      {preview.worksheets.length > 1 && (
        <SelectField
          label="Worksheet"
          name="worksheet"
          value={choices.worksheet || (preview.worksheet ?? "")}
          options={preview.worksheets.map((name) => [name, name])}
          onChange={(worksheet) => choose({ worksheet, columns: {}, dateOrder: "" })}
        />
      )}
      {asksGame && (
        <GameField
          name="game"
          hint="For the rows that do not say. Type the name of any game."
          value={choices.game}
          onChange={(game) => choose({ game })}
        />
      )}
      {(preview.needs_date_order || choices.dateOrder) && <DateOrder {...props} />}
      <League {...props} />
      <Checkbox
        label="Leave out rows that have no result"
        value={choices.skipUnplayed}
        onChange={(skipUnplayed) => choose({ skipUnplayed })}
      />
    </div>
  );
}
