// The heading and tabs that a map campaign's pages share.
import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { backTo, SampleNotice } from "../clubs/ClubFrame";
import { Stamp } from "../components/Notice";
import { Page } from "../components/Page";
import { get, hasCode } from "../lib/api";
import { dotted } from "../lib/format";
import { gameName } from "../lib/session";
import type { Campaign, Club } from "../lib/types";
import { colourOf, type Atlas } from "./atlas";
import { stageWords } from "./campaign/words";
import type { Briefing, Layout } from "./types";
import { SideMark } from "./view/chips";

export interface Theatre {
  campaign: Campaign;
  club: Club;
  briefing: Briefing;
  atlas: Atlas;
}

/** Leaves for the league's own pages, if that is what the address names. */
function unlessLeague(id: string, thrown: unknown): Promise<never> {
  if (!hasCode(thrown, "not_a_map")) throw thrown;
  location.replace(`/leagues/${id}`);
  return new Promise(() => undefined);
}

export async function getTheatre(id: string): Promise<Theatre> {
  const path = `/campaigns/${id}`;
  const [campaign, briefing, layout] = await Promise.all([
    get<Campaign>(path),
    get<Briefing>(`${path}/briefing`),
    get<Layout>(`${path}/layout`),
  ]).catch((thrown: unknown) => unlessLeague(id, thrown));
  const club = await get<Club>(`/clubs/${campaign.club}`);
  return { campaign, club, briefing, atlas: { layout, sides: briefing.sides, campaign: id } };
}

const AT_THE_DESK = ["sides", "preview", "map", "terms", "scenario"];

/** The tab under which the pages of a folder lie. */
function tabOf(folder: string, { stage }: Briefing): string {
  const ruling = folder === "place" && stage !== "setting_up";
  if (ruling || AT_THE_DESK.includes(folder)) return "/umpire";
  return folder === "lists" ? "/forces" : `/${folder}`;
}

interface Props extends Theatre {
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function CampaignFrame(props: Props): JSX.Element {
  const { campaign, club, briefing, atlas, actions, children } = props;
  const { path } = useLocation();
  const { stage, side, sees_all, may } = briefing;
  const home = `/campaigns/${campaign.id}`;
  const [, , , folder] = path.split("/");
  const here = folder ? tabOf(folder, briefing) : "";
  const tab = (page: string, label: string): JSX.Element => (
    <a
      href={home + page}
      aria-current={page === here ? (home + page === path ? "page" : "true") : undefined}
    >
      {label}
    </a>
  );
  const privy = !!side || sees_all;
  const runs = may.includes("run") || may.includes("rule") || club.role === "organiser";
  const begun = stage !== "setting_up";
  const about = (
    <>
      {stage === "over" && <Stamp>Over</Stamp>}
      {dotted(gameName(campaign.game), stageWords(briefing))}{" "}
      {side && (
        <strong class="campaign-allegiance">
          <SideMark colour={colourOf(atlas, side)} label="Your side:">
            {side}
          </SideMark>
        </strong>
      )}
    </>
  );
  return (
    <Page title={campaign.name} about={about} back={backTo(club)}>
      <SampleNotice club={club} />
      <div class="league-bar">
        <nav class="tabs many-tabs" aria-label="Campaign">
          {tab("", "Briefing")}
          {may.includes("place") && tab("/place", "Place")}
          {privy && stage === "playing" && tab("/orders", "Orders")}
          {privy && begun && tab("/intelligence", "Intelligence")}
          {privy && begun && tab("/engagements", "Battles")}
          {privy && tab("/forces", "Forces")}
          {privy && begun && tab("/replay", "Replay")}
          {tab("/rules", "Rules")}
          {runs && tab("/umpire", "Umpire")}
        </nav>
        {actions && <div class="buttons">{actions}</div>}
      </div>
      {children}
    </Page>
  );
}
