import type { JSX } from "preact";
import { Loaded } from "../../components/Loaded";
import { Stamp } from "../../components/Notice";
import { get } from "../../lib/api";
import { dotted } from "../../lib/format";
import { gameName } from "../../lib/session";
import type { Campaign } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import type { Briefing } from "../types";
import { deadlineWords, stageWords, verdictWords } from "./words";

/** A map campaign, with where it has got to and who is in it. */
export function CampaignCard({ campaign }: { campaign: Campaign }): JSX.Element {
  const path = `/campaigns/${campaign.id}`;
  const load = useLoad(path, () =>
    Promise.all([get<Briefing>(`${path}/briefing`), import("./Roster")]),
  );
  return (
    <article class="card stack tight">
      <div>
        <h3>
          <a href={path}>{campaign.name}</a>
        </h3>
        <small>
          {dotted(gameName(campaign.game), load.value && stageWords(load.value[0]))}{" "}
          {campaign.closed_at && <Stamp>Over</Stamp>}
        </small>
      </div>
      <Loaded from={load}>
        {([briefing, { Roster }]) => (
          <>
            {briefing.stage === "over" && <p>{verdictWords(briefing)}</p>}
            {briefing.deadline && <p>{deadlineWords(briefing)}</p>}
            <Roster briefing={briefing} />
          </>
        )}
      </Loaded>
    </article>
  );
}
