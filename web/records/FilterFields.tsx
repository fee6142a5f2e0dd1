import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { resultOptions, statusWords } from "../battles/words";
import { SelectField, TextField } from "../components/fields";
import { Icon } from "../components/Icon";
import { Combobox, type Choice } from "../components/Combobox";
import { useSession } from "../lib/session";
import { armyChoices, clubChoices, leagueChoices, playedChoices, playerChoices } from "./choices";
import { filterLabels } from "./labels";
import type { FilterName, Filters } from "./view";

const TYPING_MS = 300;

interface Props {
  filters: Filters;
  words: Filters;
  /** `refining` takes the place of the last step in the browser's history. */
  change: (changes: Filters, refining?: boolean) => void;
}

/** The address follows it once the typing pauses. */
function TypedFilter(
  props: Props & { name: FilterName; label?: string; kind: "search" | "date" | "points" },
): JSX.Element {
  const { name, kind, label = filterLabels[name] } = props;
  const value = props.filters[name] ?? "";
  const [typed, setTyped] = useState<{ text: string }>();
  const settle = useRef<(text: string) => void>();
  settle.current = (text) => {
    if (text !== value) props.change({ [name]: text }, !!value && !!text);
    setTyped(undefined);
  };
  useEffect(() => {
    if (!typed) return;
    const timer = setTimeout(() => settle.current?.(typed.text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      name={name}
      label={label}
      type={kind === "points" ? "text" : kind}
      inputMode={kind === "points" ? "numeric" : undefined}
      value={typed?.text ?? value}
      onChange={(text) => setTyped({ text: kind === "points" ? text.replace(/\D/g, "") : text })}
    />
  );
}

export function FilterFields(props: Props): JSX.Element {
  const { filters, words, change } = props;
  const { user } = useSession();
  const statuses = Object.entries(statusWords).map(([status, [word]]) => [status, word] as const);

  const pick = (
    name: FilterName,
    choices: (filters: Filters) => Promise<Choice[]>,
    open = false,
  ): JSX.Element => (
    <Combobox
      label={filterLabels[name]}
      chosen={words[name]}
      choices={() => choices(filters)}
      open={open}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const played = (name: FilterName, by: string = name): JSX.Element =>
    pick(name, () => playedChoices(by, filters), true);
  const select = (name: FilterName, options: (readonly [string, string])[]): JSX.Element => (
    <SelectField
      name={name}
      label={filterLabels[name]}
      options={options}
      value={filters[name] ?? ""}
      onChange={(value) => change({ [name]: value })}
    />
  );

  return (
    <div class="card stack tight screen-only" role="search">
      <div class="explorer-fields">
        <TypedFilter {...props} name="q" kind="search" label="Titles and stories" />
        {pick("club", clubChoices)}
        {pick("player", playerChoices)}
        {played("faction")}
      </div>
      <details class="more">
        <summary>
          <Icon name="down" />
          More filters
        </summary>
        <div class="explorer-fields">
          {pick("opponent", playerChoices)}
          {played("opponent_faction", "faction")}
          {select("result", [["", "Any"], ...resultOptions])}
          {played("game")}
          {played("scenario")}
          {played("unit")}
          <TypedFilter {...props} name="from" kind="date" />
          <TypedFilter {...props} name="to" kind="date" />
          <TypedFilter {...props} name="min_points" kind="points" />
          <TypedFilter {...props} name="max_points" kind="points" />
          {filters.club && pick("campaign", leagueChoices)}
          {user && pick("army", armyChoices)}
          {select("status", [["", "All but void"], ...statuses])}
        </div>
        <p class="hint">
          The result is that of the player or faction that you chose.
          {!filters.club && " Choose a club to pick from its leagues and all its players."}
        </p>
      </details>
    </div>
  );
}
