import type { JSX } from "preact";
import { LoadedPage } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { get } from "../../lib/api";
import type { Schemas } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { CampaignFrame, getTheatre, type Theatre } from "../CampaignFrame";
import { ScenarioCard } from "./ScenarioCard";

function Choice({ scenarios, ...theatre }: Theatre & Schemas["Scenarios"]): JSX.Element {
  const { campaign, briefing } = theatre;
  const home = `/campaigns/${campaign.id}`;
  if (briefing.stage !== "setting_up")
    return <Notice>The campaign has started, so it is too late to choose a scenario.</Notice>;
  if (!briefing.may.includes("run"))
    return <Notice>The umpire, {briefing.umpire_name}, chooses the scenario.</Notice>;
  return (
    <>
      <p>
        Each is ready to play: put players on the sides, and everyone is dealt their own units. Or{" "}
        <a href={`${home}/map`}>draw your own map</a>.
      </p>
      <div class="scenarios">
        {scenarios.map((scenario) => (
          <ScenarioCard key={scenario.id} scenario={scenario} theatre={theatre} />
        ))}
      </div>
    </>
  );
}

export function ScenarioPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([getTheatre(id), get<Schemas["Scenarios"]>("/scenarios")]),
  );
  return (
    <LoadedPage from={load}>
      {([theatre, { scenarios }]) => (
        <CampaignFrame {...theatre}>
          <Choice {...theatre} scenarios={scenarios} />
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
