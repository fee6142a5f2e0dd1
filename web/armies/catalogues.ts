import type { Option } from "../components/fields";
import type { CatalogueSummary } from "../lib/types";

/** The catalogues of one game, and last, none at all. */
export function catalogueOptions(catalogues: CatalogueSummary[], game: string): Option<string>[] {
  const fitting = catalogues.filter(({ ruleset }) => ruleset === game);
  return [
    ...fitting.map(({ id, name, club_name }): Option<string> => [
      id,
      club_name ? `${name} (${club_name})` : name,
    ]),
    ["", "One of my own"],
  ];
}
