// The desk of whoever runs a map campaign. It offers only what the briefing's `may` allows.
import type { JSX } from "preact";
import { LoadedPage } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { Misfits } from "../../leagues/organise/Misfits";
import type { Misfit } from "../../leagues/types";
import { get, getAll, withQuery } from "../../lib/api";
import type { Player, Schemas } from "../../lib/types";
import { Roster } from "../campaign/Roster";
import { useTheatre, type Loaded } from "../campaign/useTheatre";
import {
  deadlineWords,
  engagementWords,
  fogWords,
  openTurnWords,
  verdictWords,
} from "../campaign/words";
import { CampaignFrame, type Theatre } from "../CampaignFrame";
import type { View } from "../types";
import { Checklist } from "./Checklist";
import { AppointButton, CloneButton, CloseButton } from "./OfficeButtons";
import { Skirmishes } from "./Skirmishes";
import { DeadlineButton, PublishButton } from "./TurnButtons";

async function getDesk({ club, briefing: { stage, may } }: Theatre, path: string) {
  const organiser = club.role === "organiser";
  const [view, players, lists, engagements, misfits, { skirmishes }] = await Promise.all([
    get<View>(`${path}/view`),
    organiser ? getAll<Player>(`/clubs/${club.id}/players`) : [],
    stage === "setting_up" ? getAll<Schemas["CampaignList"]>(`${path}/lists`) : [],
    getAll<Schemas["Engagement"]>(`${path}/engagements?waiting=true`),
    organiser ? getAll<Misfit>(`${path}/misfits`) : [],
    may.includes("preview") ? get<Schemas["Skirmishes"]>(`${path}/skirmishes`) : { skirmishes: [] },
  ]);
  const playing = lists.filter(({ active }) => active);
  return { view, players, lists: playing, engagements, misfits, skirmishes };
}

type Desk = Loaded & Awaited<ReturnType<typeof getDesk>>;

function OpenTurn(desk: Desk): JSX.Element {
  const { path, briefing } = desk;
  const { turn, may, sees_all, overdue, sides } = briefing;
  const due = overdue || sides.every(({ ready }) => ready);
  return (
    <Section title={`Turn ${turn}`}>
      <p>
        <strong>{deadlineWords(briefing)}</strong> {openTurnWords(briefing)}
      </p>
      <Roster briefing={briefing}>
        {({ name }) =>
          sees_all && (
            <a
              class="button quiet"
              href={withQuery(`${path}/orders`, { side: name })}
              aria-label={`Orders of ${name}`}
            >
              Orders
            </a>
          )
        }
      </Roster>
      <div class="buttons league-tools">
        {may.includes("preview") && (
          <a class="button" href={`${path}/preview`}>
            Preview the turn
          </a>
        )}
        {may.includes("resolve") && <PublishButton {...desk} look={due ? "primary" : undefined} />}
        {may.includes("run") && <DeadlineButton {...desk} />}
      </div>
      {!may.includes("resolve") && (
        <p class="hint">
          {briefing.umpire_name} publishes the turn. Once its deadline has passed, you can too.
        </p>
      )}
    </Section>
  );
}

function WaitingBattles({ path, engagements }: Desk): JSX.Element {
  return (
    <Section title="Battles to settle">
      <ul class="rows">
        {engagements.map((engagement) => (
          <li key={engagement.id} class="row">
            <div>
              <a href={`${path}/engagements/${engagement.id}`}>{engagementWords(engagement)}</a>
              <small>{engagement.battle ? "Its result is not confirmed" : "Not fought yet"}</small>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Office(desk: Desk): JSX.Element {
  const { path, campaign, club, briefing, engagements } = desk;
  const { stage, may, sees_all } = briefing;
  const runs = may.includes("run");
  const organiser = club.role === "organiser";
  const begun = stage !== "setting_up";
  const go = (href: string, words: string, note: string): JSX.Element => (
    <li>
      <a class="row" href={href}>
        <span>
          <strong>{words}</strong> <small>{note}</small>
        </span>
      </a>
    </li>
  );
  const reach = sees_all
    ? "Move, add or remove anything"
    : "Change places, or your own side's units";
  return (
    <Section title="The campaign">
      <ul class="rows">
        {runs &&
          may.includes("rule") &&
          go(`${path}/place`, "Make a ruling", `${reach}, with a reason.`)}
        {runs &&
          begun &&
          go(`${path}/sides`, "Sides and players", "Seat a newcomer, or replace one who leaves.")}
        {may.includes("draw") && begun && (
          <>
            {go(`${path}/map`, "Edit the map", "Terrain, roads, rivers and places.")}
            {go(`${path}/terms`, "Change the terms", "The pace, types of unit and how it is won.")}
          </>
        )}
        {organiser &&
          go(`${path}/edit`, "Change the settings", "Name, dates, scoring and house rules.")}
        {go(
          `/clubs/${club.id}/log?league=${campaign.id}`,
          "Read the log",
          "Secrets stay in each side's own diary.",
        )}
      </ul>
      <p class="hint">{fogWords(briefing)}</p>
      <div class="buttons league-tools">
        {runs && organiser && <AppointButton {...desk} />}
        {organiser && <CloneButton {...desk} />}
        {runs && organiser && <CloseButton {...desk} waiting={engagements.length} />}
      </div>
    </Section>
  );
}

function UmpireDesk(desk: Desk): JSX.Element {
  const { campaign, club, briefing, misfits, skirmishes, engagements } = desk;
  const { stage, may } = briefing;
  if (!may.includes("run") && club.role !== "organiser")
    return <Notice>This page is for the umpire and the club's organisers.</Notice>;
  return (
    <div class="stack league-sheet">
      {stage === "setting_up" && <Checklist {...desk} />}
      {stage === "playing" && <OpenTurn {...desk} />}
      {stage === "last_battles" && (
        <Notice>
          The last turn has been played.{" "}
          {briefing.sees_all && !engagements.length
            ? "No battle is left, so end the campaign below when you are ready."
            : "The campaign ends once its battles are settled, or when you end it below."}
        </Notice>
      )}
      {stage === "over" && <Notice tone="good">{verdictWords(briefing)}</Notice>}
      {misfits.length > 0 && <Misfits {...desk} league={campaign} />}
      {skirmishes.length > 0 && <Skirmishes {...desk} />}
      {engagements.length > 0 && <WaitingBattles {...desk} />}
      <Office {...desk} />
    </div>
  );
}

export function UmpirePage({ id }: { id: string }): JSX.Element {
  return (
    <LoadedPage from={useTheatre(id, getDesk)}>
      {(desk) => (
        <CampaignFrame {...desk}>
          <UmpireDesk {...desk} />
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
