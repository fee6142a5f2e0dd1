import type { JSX } from "preact";
import { ArmySheet } from "../armies/ArmySheet";
import { Heading } from "../armies/ReadOnlyArmy";
import { Page } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { get } from "../lib/api";
import type { Army } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Ids } from "../shell/rows";
import type { CampaignList } from "./ListDialogs";
import { backToLists, UnlessWithheld } from "./Withheld";

export function FrozenListPage({ id, part: player }: Ids): JSX.Element {
  const path = `/campaigns/${id}/lists/${player}`;
  const load = useLoad(path, () =>
    Promise.all([get<CampaignList>(path), get<Army>(`${path}/army`)]),
  );
  return (
    <UnlessWithheld league={id} from={load}>
      {([list, army], league) => (
        <Page
          title={army.name}
          back={backToLists(league)}
          about={<Heading army={army} more={`As submitted for ${list.name}`} />}
          actions={<PrintButton />}
        >
          <ArmySheet army={army} />
        </Page>
      )}
    </UnlessWithheld>
  );
}
