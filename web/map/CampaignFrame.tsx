// The heading and tabs that a map campaign's pages share.
import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { backTo, SampleNotice } from "../clubs/ClubFrame";
import { Stamp } from "../components/Notice";
import { Page } from "../components/Page";
import { get } from "../lib/api";
import { dotted } from "../lib/format";
import { gameName } from "../lib/session";
import type { Campaign, Club } from "../lib/types";
import type { Atlas } from "./atlas";
import type { Briefing, Layout } from "./types";

export interface Theatre {
  campaign: Campaign;
  club: Club;
  briefing: Briefing;
  atlas: Atlas;
}

export async function getTheatre(id: string): Promise<Theatre> {
  const path = `/campaigns/${id}`;
  const [campaign, briefing, layout] = await Promise.all([
    get<Campaign>(path),
    get<Briefing>(`${path}/briefing`),
    get<Layout>(`${path}/layout`),
  ]);
  const club = await get<Club>(`/clubs/${campaign.club}`);
  return { campaign, club, briefing, atlas: { layout, sides: briefing.sides, campaign: id } };
}

function stageWords({ stage, turn }: Briefing): string | false {
  if (stage === "over") return false;
  return { setting_up: "Setting up", playing: `Turn ${turn}`, last_battles: "The last battles" }[
    stage
  ];
}

interface Props extends Theatre {
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function CampaignFrame({ campaign, club, briefing, actions, children }: Props): JSX.Element {
  const { path } = useLocation();
  const { stage, side, sees_all, may } = briefing;
  const home = `/campaigns/${campaign.id}`;
  const tab = (page: string, label: string): JSX.Element => (
    <a href={home + page} aria-current={home + page === path ? "page" : undefined}>
      {label}
    </a>
  );
  const privy = !!side || sees_all;
  const begun = stage !== "setting_up";
  const about = (
    <>
      {stage === "over" && <Stamp>Over</Stamp>}
      {dotted(gameName(campaign.game), stageWords(briefing), side && `You command for ${side}`)}
    </>
  );
  return (
    <Page title={campaign.name} about={about} back={backTo(club)}>
      <SampleNotice club={club} />
      <div class="league-bar">
        <nav class="tabs" aria-label="Campaign">
          {tab("", "Briefing")}
          {privy && stage === "playing" && tab("/orders", "Orders")}
          {privy && begun && tab("/intelligence", "Intelligence")}
          {privy && begun && tab("/engagements", "Battles")}
          {privy && tab("/forces", "Forces")}
          {privy && begun && tab("/replay", "Replay")}
          {tab("/rules", "Rules")}
          {(may.includes("run") || may.includes("rule")) && tab("/umpire", "Umpire")}
        </nav>
        {actions && <div class="buttons">{actions}</div>}
      </div>
      {children}
    </Page>
  );
}
