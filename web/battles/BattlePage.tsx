import type { JSX } from "preact";
import { backTo, SampleNotice } from "../clubs/ClubFrame";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Page } from "../components/Page";
import { BattleLosses } from "../forces/BattleLosses";
import { homeOf } from "../leagues/ToTheMap";
import { call, get, getAll } from "../lib/api";
import { dotted, formatDay, formatInstant } from "../lib/format";
import { gameName } from "../lib/session";
import type { Battle, Club, Schemas } from "../lib/types";
import { hasDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { addressOf } from "../records/view";
import { TableLink } from "../table/PlayLink";
import { LazyAccount } from "./account/LazyAccount";
import { StatusStamp } from "./BattleRow";
import { HeadToHead } from "./HeadToHead";
import { files, History, type Step } from "./History";
import { LazyOnMap } from "./LazyOnMap";
import { ListsAsPlayed } from "./ListsAsPlayed";
import { useInks } from "./mapSides";
import { NextReportLink } from "./NextReportLink";
import { Gallery } from "./photos/Gallery";
import { ConfirmForm, RulingButtons, type BattleAction } from "./Rulings";
import { SideCards } from "./SideCards";
import { Story } from "./Story";
import { battleName, outcomeOf } from "./words";

function question(history: Step[], me: string | null): string {
  const [author, before] = history.filter(files).reverse();
  if (author?.player === me)
    return "It is best left for your opponent to confirm, but as an organiser you can.";
  const name = author?.name ?? "Someone";
  if (!before || before.status === "open") return `${name} reported this. Is it right?`;
  return `${name} corrected this. It used to say: ${outcomeOf(before.sides)}. Is it right now?`;
}

function explain(
  battle: Battle,
  actions: BattleAction[],
  history: Step[],
  me: string | null,
): string {
  switch (battle.status) {
    case "open":
      return "This battle is waiting for its result.";
    case "reported":
      return actions.includes("confirm")
        ? question(history, me)
        : "It counts once an opponent or an organiser confirms it.";
    case "disputed":
      return "It does not count until an organiser rules, or it is corrected and confirmed.";
    case "void":
      return "It counts for nothing.";
    case "confirmed":
      return "This result stands.";
  }
}

function Silence({ at }: { at: string }): JSX.Element {
  return (
    <p class="hint">
      {new Date(at) > new Date()
        ? `If nobody answers by ${formatInstant(at)}, silence confirms it.`
        : "The time to answer has passed, so it is waiting for an organiser."}
    </p>
  );
}

/** Whoever rules on a dispute should not have to look for it in the history. */
function Objection({ history }: { history: Step[] }): JSX.Element | null {
  const step = history.filter(({ action }) => action === "dispute").pop();
  if (!step?.reason) return null;
  return (
    <p>
      {step.name} says: <q class="prose">{step.reason}</q>
    </p>
  );
}

function InMapColours(props: { battle: Battle; children: JSX.Element }): JSX.Element {
  return <div style={useInks(props.battle)}>{props.children}</div>;
}

export function BattlePage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const tagged = await call<Battle>("GET", `/battles/${id}`);
    const club = await get<Club>(`/clubs/${tagged.body.club}`);
    const [{ actions }, history] = club.role
      ? await Promise.all([
          get<Schemas["BattleActions"]>(`/battles/${id}/actions`),
          getAll<Step>(`/battles/${id}/history`),
        ])
      : [{ actions: [] }, []];
    return { tagged, club, actions, history };
  });

  return (
    <LoadedPage from={load}>
      {({ tagged, club, actions, history }) => {
        const battle = tagged.body;
        const onMap = battle.campaign_kind === "map";
        const veiled = battle.version === 0;
        const rulings = { battle: tagged, actions, onMap, me: club.player, reload: load.reload };
        const about = (
          <>
            {dotted(formatDay(battle.played_on), gameName(battle.game))}
            {battle.scenario && (
              <>
                {" · "}
                <a href={addressOf({ filters: { club: club.id, scenario: battle.scenario } })}>
                  {battle.scenario}
                </a>
              </>
            )}
            {battle.campaign && (
              <>
                {" · "}
                <a href={homeOf({ id: battle.campaign, kind: onMap ? "map" : "league" })}>
                  {battle.campaign_name}
                </a>
              </>
            )}
            {battle.fixture && (
              <>
                {" · "}
                <a href={`/fixtures/${battle.fixture}`}>Its fixture</a>
              </>
            )}
          </>
        );
        const page = (
          <Page
            title={battleName(battle)}
            back={backTo(club)}
            about={about}
            actions={<NextReportLink battle={battle} club={club} history={history} />}
          >
            <SampleNotice club={club} />
            <SideCards sides={battle.sides} battle={battle.id} />
            <div class="card verdict">
              <p role="status">
                <StatusStamp battle={battle} /> {explain(battle, actions, history, club.player)}
              </p>
              {battle.status === "open" && (
                <div class="buttons">
                  <TableLink battle={battle.id} />
                </div>
              )}
              {battle.status === "disputed" && <Objection history={history} />}
              {battle.confirms_at && <Silence at={battle.confirms_at} />}
              {actions.includes("confirm") && <ConfirmForm {...rulings} />}
              {actions.length > 0 && <RulingButtons {...rulings} />}
            </div>
            {actions.includes("correct") && hasDraft(`/battles/${id}`) && (
              <Notice>
                <p>You have typed more about this battle, and it has not been sent.</p>
                <a class="button" href={`/battles/${id}/correct`}>
                  Open it
                </a>
              </Notice>
            )}
            {onMap && !veiled && <LazyOnMap battle={battle} />}
            {veiled && (
              <p class="hint">
                Until the campaign is over, only the sides that fought see more than the result.
              </p>
            )}
            <BattleLosses battle={battle} />
            <Gallery battle={battle} club={club} mayAdd={actions.includes("correct")} />
            {battle.has_log && <LazyAccount battle={battle} />}
            <div class="columns">
              {battle.story && <Story battle={battle} />}
              <HeadToHead battle={battle} />
              {history.length > 0 && <History battle={battle.id} steps={history} />}
            </div>
            <ListsAsPlayed battle={battle} />
          </Page>
        );
        return onMap ? <InMapColours battle={battle}>{page}</InMapColours> : page;
      }}
    </LoadedPage>
  );
}
