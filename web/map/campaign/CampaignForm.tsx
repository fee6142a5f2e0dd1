import type { JSX } from "preact";
import { LoadedPage } from "../../components/Loaded";
import { Page } from "../../components/Page";
import { LeagueForm, StartPage } from "../../leagues/organise/LeagueForm";
import { call } from "../../lib/api";
import type { Campaign } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { getTheatre } from "../CampaignFrame";

export function NewCampaignPage({ id }: { id: string }): JSX.Element {
  return (
    <StartPage
      id={id}
      kind="map"
      title="Start a map campaign"
      about="Name it, and say which game its battles are fought under. The map and the sides come next."
    />
  );
}

export function EditCampaignPage({ id }: { id: string }): JSX.Element {
  const path = `/campaigns/${id}`;
  const load = useLoad(id, () => Promise.all([call<Campaign>("GET", path), getTheatre(id)]));
  return (
    <LoadedPage from={load}>
      {([campaign]) => (
        <Page
          title="Edit the campaign"
          about={
            <>
              The pace, the types of unit and how the map is won are among{" "}
              <a href={`${path}/terms`}>its terms</a>.
            </>
          }
          back={{ href: path, label: campaign.body.name }}
          narrow
        >
          <LeagueForm kind="map" path={path} existing={campaign} />
        </Page>
      )}
    </LoadedPage>
  );
}
