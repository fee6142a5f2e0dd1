import type { JSX } from "preact";
import { LoadedPage } from "../../components/Loaded";
import { Empty } from "../../components/Notice";
import { useLoad } from "../../lib/useLoad";
import { CampaignFrame, getTheatre, type Theatre } from "../CampaignFrame";

interface Props {
  id: string;
  /** What the page changes, such as "the map". */
  subject: string;
  children: (theatre: Theatre) => JSX.Element;
}

function whyNot({ stage, umpire_sees }: Theatre["briefing"], subject: string): string {
  if (stage === "over") return `The campaign is over, so ${subject} cannot be changed.`;
  const who = umpire_sees && stage !== "setting_up" ? "the umpire" : "the umpire or an organiser";
  return `Only ${who} can change ${subject}.`;
}

/** A page for those who may change a campaign's layout. Anyone else is told who can. */
export function ForRunners({ id, subject, children }: Props): JSX.Element {
  const load = useLoad(id, () => getTheatre(id));
  return (
    <LoadedPage from={load}>
      {(theatre) => (
        <CampaignFrame {...theatre}>
          {theatre.briefing.may.includes("draw") ? (
            children(theatre)
          ) : (
            <Empty icon="flag">
              <p>{whyNot(theatre.briefing, subject)}</p>
              <a class="button" href={`/campaigns/${id}`}>
                See the briefing
              </a>
            </Empty>
          )}
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
