// A map campaign's front page: what to do, what is known, and who is playing.
import type { JSX } from "preact";
import { BattleList } from "../../battles/BattleRow";
import { LoadedPage } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { getProse, Prose } from "../../leagues/Prose";
import { Table } from "../../leagues/Table";
import type { Standing } from "../../leagues/types";
import { get, getAll, withQuery } from "../../lib/api";
import type { Campaign, Schemas } from "../../lib/types";
import type { Task } from "../../night/words";
import { CampaignFrame, type Theatre } from "../CampaignFrame";
import { KnownMap, useFinder } from "../intelligence/KnownMap";
import { diaryLines, dispatchLines, getDiary, Lines } from "../intelligence/Lines";
import type { View } from "../types";
import { NextSteps, type Affairs } from "./NextSteps";
import { Roster } from "./Roster";
import { Score } from "./Score";
import { useTheatre } from "./useTheatre";
import { fogWords, pastSightWords, verdictWords } from "./words";

const MOST_NEWS = 8;

async function getAffairs({ campaign, club, briefing }: Theatre, path: string) {
  const everything = briefing.sees_all ? "true" : null;
  const [view, diary, engagements, tasks, standings, prose, samples] = await Promise.all([
    get<View>(withQuery(`${path}/view`, { everything })),
    getDiary(path, briefing.turn),
    getAll<Schemas["Engagement"]>(`${path}/engagements?waiting=true`),
    club.role ? getAll<Task>("/tasks") : [],
    getAll<Standing>(`${path}/standings`),
    getProse(campaign.id),
    club.demo ? getAll<Campaign>(`/clubs/${club.id}/campaigns`) : [],
  ]);
  const here = tasks.filter((task) => task.campaign === campaign.id);
  const finished = samples.find(({ kind, closed_at }) => kind === "map" && closed_at);
  return { view, diary, engagements, tasks: here, standings, prose, finished };
}

type Props = Affairs & Awaited<ReturnType<typeof getAffairs>>;

function Briefing(props: Props): JSX.Element {
  const { path, campaign, club, briefing, atlas, view, diary, engagements, standings } = props;
  const { stage, side, sees_all } = briefing;
  const finder = useFinder();
  const news = [...diaryLines(atlas, diary, view.everything), ...dispatchLines(view)];
  const notes = props.prose.description && <Prose of={props.prose} part="description" />;
  const opening = stage !== "over" && briefing.turn === 1;
  return (
    <>
      {stage === "over" ? (
        <Notice tone="good">
          <p class="campaign-verdict">{verdictWords(briefing)}</p>
          <a class="button primary" href={`${path}/replay`}>
            Watch the replay
          </a>
        </Notice>
      ) : (
        <NextSteps {...props} />
      )}
      {opening && notes}
      <div class="campaign-desk">
        <KnownMap atlas={atlas} view={view} battles={engagements} finder={finder} />
        <div class="stack">
          {(news.length > 0 || (stage === "playing" && (!!side || sees_all))) && (
            <Section title="News" action={<a href={`${path}/intelligence`}>The full report</a>}>
              <Lines
                lines={news.slice(0, MOST_NEWS)}
                find={finder.find}
                none="Nothing to report."
              />
              {news.length > MOST_NEWS && (
                <p class="hint">The full report has {news.length - MOST_NEWS} more.</p>
              )}
            </Section>
          )}
          <Section title="Sides">
            <Roster briefing={briefing} />
            <p class="hint">
              {fogWords(briefing)} {pastSightWords(briefing)}
            </p>
          </Section>
          <Score atlas={atlas} view={view} find={finder.find} />
        </div>
      </div>
      {standings.some(({ played }) => played) && (
        <div class="columns">
          <Section title="The players' table">
            <Table league={campaign} standings={standings} me={club.player} />
          </Section>
          <Section
            title="Battles fought"
            action={<a href={`/battles?club=${club.id}&campaign=${campaign.id}`}>Search them</a>}
          >
            <BattleList
              key={briefing.turn}
              query={{ campaign: campaign.id, status: "confirmed", limit: "4" }}
              empty={<p class="hint">None has been confirmed yet.</p>}
            />
          </Section>
        </div>
      )}
      {!opening && notes && <Section title="Background">{notes}</Section>}
    </>
  );
}

export function BriefingPage({ id }: { id: string }): JSX.Element {
  return (
    <LoadedPage from={useTheatre(id, getAffairs)}>
      {(loaded) => (
        <CampaignFrame {...loaded}>
          <Briefing {...loaded} />
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
