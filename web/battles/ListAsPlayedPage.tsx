import type { JSX } from "preact";
import { ArmySheet } from "../armies/ArmySheet";
import { Heading } from "../armies/ReadOnlyArmy";
import { PrintButton } from "../components/PrintButton";
import { LoadedPage } from "../components/Loaded";
import { Page } from "../components/Page";
import { get } from "../lib/api";
import { formatDay } from "../lib/format";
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
          about={<Heading army={army} more={`As played on ${formatDay(battle.played_on)}`} />}
          actions={<PrintButton />}
        >
          <ArmySheet army={army} />
        </Page>
      )}
    </LoadedPage>
  );
}
