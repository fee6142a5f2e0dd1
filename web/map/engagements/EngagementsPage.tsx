import type { JSX } from "preact";
import { LoadedPage } from "../../components/Loaded";
import { Empty, Stamp } from "../../components/Notice";
import { Section } from "../../components/Page";
import { getAll } from "../../lib/api";
import { dotted, formatDay } from "../../lib/format";
import { useLoad } from "../../lib/useLoad";
import { CampaignFrame, getTheatre, type Theatre } from "../CampaignFrame";
import { sheetPath, siteOf, stampOf, upshotOf, whoFights, type Engagement } from "./sheet";

function EngagementRow(props: Theatre & { engagement: Engagement }): JSX.Element {
  const { campaign, engagement } = props;
  const { id, turn, status, due_on } = engagement;
  const [stamp, tone] = stampOf(engagement);
  return (
    <li>
      <a class="row engagement-row" href={sheetPath(campaign.id, id)}>
        <div>
          <strong>{siteOf(engagement)}</strong>
          <p>{whoFights(engagement)}</p>
          <small>
            {dotted(
              `Met in turn ${turn}`,
              status === "waiting" && due_on && `To be fought by ${formatDay(due_on)}`,
              upshotOf(engagement),
            )}
          </small>
        </div>
        <Stamp tone={tone}>{stamp}</Stamp>
      </a>
    </li>
  );
}

function NoBattles({ campaign, briefing }: Theatre): JSX.Element {
  const { side, sees_all, stage } = briefing;
  return (
    <Empty icon="battle">
      <p>
        {!side && !sees_all
          ? "Until the campaign is over, a battle's sheet is only for the sides that fight it."
          : stage === "over"
            ? "The armies never met."
            : "No battles yet. When a turn ends with enemies side by side, their battle's sheet is here."}
      </p>
      {briefing.may.includes("order") && (
        <a class="button" href={`/campaigns/${campaign.id}/orders`}>
          Give orders
        </a>
      )}
    </Empty>
  );
}

function Engagements({ all, ...theatre }: Theatre & { all: Engagement[] }): JSX.Element {
  if (!all.length) return <NoBattles {...theatre} />;
  const section = (title: string, some: Engagement[]): JSX.Element | false =>
    some.length > 0 && (
      <Section title={title}>
        <ul class="rows">
          {some.map((engagement) => (
            <EngagementRow key={engagement.id} {...theatre} engagement={engagement} />
          ))}
        </ul>
      </Section>
    );
  const waiting = all.filter(({ status }) => status === "waiting").reverse();
  const settled = all.filter(({ status }) => status !== "waiting");
  return (
    <>
      {section("Waiting", waiting)}
      {waiting.length > 0 && theatre.briefing.stage === "playing" && (
        <p class="hint">Only the counters in these battles wait for them. All the rest play on.</p>
      )}
      {section("Settled", settled)}
    </>
  );
}

export function EngagementsPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([getTheatre(id), getAll<Engagement>(`/campaigns/${id}/engagements`)]),
  );
  return (
    <LoadedPage from={load}>
      {([theatre, all]) => (
        <CampaignFrame {...theatre}>
          <Engagements {...theatre} all={all} />
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
