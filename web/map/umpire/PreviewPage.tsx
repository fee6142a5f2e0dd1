// What publishing the open turn would do, for an umpire who has no side.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Loaded as WhenLoaded, LoadedPage } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { get, withQuery } from "../../lib/api";
import type { Schemas } from "../../lib/types";
import { nothingMore, useTheatre, type Loaded } from "../campaign/useTheatre";
import { engagementWords } from "../campaign/words";
import { CampaignFrame } from "../CampaignFrame";
import { KnownMap, useFinder } from "../intelligence/KnownMap";
import { Lines } from "../intelligence/Lines";
import { TurnNews } from "../intelligence/TurnNews";
import { SideChoice, useSight, useViewpoint, type Viewpoint } from "../intelligence/viewpoint";
import { PublishButton } from "./TurnButtons";

async function getPreview({ path, briefing }: Loaded, { side }: Viewpoint) {
  const preview = await get<Schemas["TurnPreview"]>(
    withQuery(`${path}/turns/${briefing.turn}/preview`, { side }),
  );
  return {
    ...preview,
    engagements: preview.engagements.filter(({ sides }) => !side || sides.includes(side)),
    notices: preview.notices.filter((notice) => !side || notice.side === side),
  };
}

function Preview(loaded: Loaded): JSX.Element {
  const { path, briefing, atlas } = loaded;
  const { route } = useLocation();
  const viewpoint = useViewpoint(briefing, { side: "", turn: briefing.turn });
  const sight = useSight(briefing, viewpoint, () => getPreview(loaded, viewpoint));
  const finder = useFinder();
  function toTheDesk(): Promise<void> {
    route(`${path}/umpire`, true);
    return Promise.resolve();
  }
  return (
    <>
      <Notice tone="caution">
        <p>
          This is how turn {briefing.turn} would end, by the orders saved so far. No side sees it
          yet. {sight.value?.ends && <strong>It would end the campaign.</strong>}
        </p>
        <PublishButton path={path} briefing={briefing} reload={toTheDesk} look="primary" />
      </Notice>
      <div class="campaign-choices">
        <SideChoice briefing={briefing} viewpoint={viewpoint} orAll />
      </div>
      <WhenLoaded from={sight}>
        {({ view, engagements, notices }) => (
          <div class="campaign-desk" aria-busy={sight.stale}>
            <KnownMap atlas={atlas} view={view} battles={engagements} finder={finder} />
            <div class="stack">
              <Section title="Battles to fight">
                <Lines
                  lines={engagements.map((engagement) => ({
                    words: engagementWords(engagement),
                    note: engagement.turn === briefing.turn ? "New" : "From an earlier turn",
                    at: engagement.at,
                  }))}
                  find={finder.find}
                  none="None."
                />
              </Section>
              <TurnNews atlas={atlas} view={view} diary={notices} find={finder.find}>
                {view.everything && <p class="hint">Pick a side to read what its units saw.</p>}
              </TurnNews>
            </div>
          </div>
        )}
      </WhenLoaded>
    </>
  );
}

export function PreviewPage({ id }: { id: string }): JSX.Element {
  return (
    <LoadedPage from={useTheatre(id, nothingMore)}>
      {(loaded) => (
        <CampaignFrame {...loaded}>
          {loaded.briefing.may.includes("preview") ? (
            <Preview {...loaded} />
          ) : (
            <Notice>Only an umpire who has no side can preview a turn, while one is open.</Notice>
          )}
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
