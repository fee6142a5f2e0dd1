// A choice of one of the club's leagues, or none, which is kept in the address as `?league=`.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { SelectField } from "../components/fields";
import { getAll, withQuery } from "../lib/api";
import type { Campaign, Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";

export function useChosenLeague(): string {
  return useLocation().query.league ?? "";
}

export function LeagueChoice(props: { club: Club; label: string; none: string }): JSX.Element {
  const { path, route } = useLocation();
  const chosen = useChosenLeague();
  const { id } = props.club;
  const leagues = useLoad(id, () => getAll<Campaign>(`/clubs/${id}/campaigns`)).value ?? [];
  return (
    <div class="league-choice">
      <SelectField
        label={props.label}
        name="league"
        value={chosen}
        options={[["", props.none], ...leagues.map(({ id, name }) => [id, name] as const)]}
        onChange={(league) => route(withQuery(path, { league }), true)}
      />
    </div>
  );
}
