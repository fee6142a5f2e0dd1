import type { JSX } from "preact";
import { RULESET } from "../armies/book-of-war/list";
import { ListSummary } from "../armies/ListSummary";
import { Sheet } from "../armies/book-of-war/Sheet";
import { LegalStamp } from "../armies/parts";
import { PrintButton } from "../components/PrintButton";
import { LoadedPage } from "../components/Loaded";
import { Page } from "../components/Page";
import { get } from "../lib/api";
import { counted, dotted, formatDay } from "../lib/format";
import type { Army, Battle } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { battleName } from "./words";

export function ListAsPlayedPage({ id, part: player }: { id: string; part: string }): JSX.Element {
  const path = `/battles/${id}`;
  const load = useLoad(path + player, () =>
    Promise.all([get<Battle>(path), get<Army>(`${path}/lists/${player}`)]),
  );
  return (
    <LoadedPage from={load}>
      {([battle, army]) => (
        <Page
          title={army.name}
          back={{ href: path, label: battleName(battle) }}
          about={
            <>
              {dotted(
                army.faction,
                counted(army.points, "point"),
                `As played on ${formatDay(battle.played_on)}`,
              )}{" "}
              <LegalStamp legal={army.legal} />
            </>
          }
          actions={<PrintButton />}
        >
          {army.ruleset === RULESET ? (
            <Sheet list={army.list} violations={army.violations} />
          ) : (
            <ListSummary army={army} />
          )}
        </Page>
      )}
    </LoadedPage>
  );
}
