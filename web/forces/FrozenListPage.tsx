import type { JSX } from "preact";
import { ArmySheet } from "../armies/ArmySheet";
import { Heading } from "../armies/ReadOnlyArmy";
import { Page } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { get } from "../lib/api";
import type { Army, Campaign } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Ids } from "../shell/rows";
import type { CampaignList } from "./ListDialogs";
import { backToLists, UnlessWithheld } from "./Withheld";

export function FrozenListPage({ id, part: player }: Ids): JSX.Element {
  const path = `/campaigns/${id}/lists/${player}`;
  const load = useLoad(path, () =>
    Promise.all([
      get<Campaign>(`/campaigns/${id}`),
      get<CampaignList>(path),
      get<Army>(`${path}/army`),
    ]),
  );
  return (
    <UnlessWithheld league={id} from={load}>
      {([league, list, army]) => (
        <Page
          title={army.name}
          back={backToLists(id, league.name)}
          about={<Heading army={army} more={`As submitted for ${list.name}`} />}
          actions={<PrintButton />}
        >
          <ArmySheet army={army} />
        </Page>
      )}
    </UnlessWithheld>
  );
}
