import type { JSX } from "preact";
import { backTo, SampleNotice } from "../clubs/ClubFrame";
import { Counter, sideClass } from "../components/Counter";
import { LoadedPage } from "../components/Loaded";
import { Page, Section } from "../components/Page";
import { call, get, getAll } from "../lib/api";
import { counted, dotted, formatDay, formatInstant, formatNumber } from "../lib/format";
import { gameName } from "../lib/session";
import type { Battle, Club, Schemas, Side } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { addressOf } from "../records/view";
import { StatusStamp } from "./BattleRow";
import { HeadToHead } from "./HeadToHead";
import { ListsAsPlayed } from "./ListsAsPlayed";
import { ConfirmForm, RulingButtons, type BattleAction } from "./Rulings";
import { Story } from "./Story";
import { battleName, outcomeOf, resultWords } from "./words";

type Step = Schemas["BattleStep"];

function SideCard({
  battle,
  side,
  index,
}: {
  battle: Battle;
  side: Side;
  index: number;
}): JSX.Element {
  return (
    <li class={`card side-card ${sideClass(index)} ${side.result ?? ""}`}>
      <div class="side-card-head">
        <Counter side={index} />
        <span class="result">{side.result ? resultWords[side.result] : `Side ${index + 1}`}</span>
        {side.score !== null && <span class="score">{formatNumber(side.score)}</span>}
      </div>
      {side.participants.map(({ player, name, faction, army_name, army_points }) => (
        <div key={player}>
          <a href={`/players/${player}`}>
            <strong>{name}</strong>
          </a>
          {faction && <small>{faction}</small>}
          {army_name && !side.result && <small>{army_name}</small>}
          {army_name && side.result && (
            <a href={`/battles/${battle.id}/lists/${player}`}>
              {army_name}, {counted(army_points ?? 0, "point")}
            </a>
          )}
        </div>
      ))}
    </li>
  );
}

const files = ({ action }: Step): boolean => action === "report" || action === "correct";

function question(history: Step[]): string {
  const [author, before] = history.filter(files).reverse();
  const name = author?.name ?? "Someone";
  if (!before) return `${name} reported this. Is it right?`;
  return `${name} corrected this. It used to say: ${outcomeOf(before.sides)}. Is it right now?`;
}

function explain(battle: Battle, actions: BattleAction[], history: Step[]): string {
  switch (battle.status) {
    case "open":
      return "This battle is waiting for its result.";
    case "reported":
      return actions.includes("confirm")
        ? question(history)
        : "It counts once an opponent or an organiser confirms it.";
    case "disputed":
      return "It does not count until an organiser rules, or it is corrected and confirmed.";
    case "void":
      return "It counts for nothing.";
    case "confirmed":
      return "This result stands.";
  }
}

const deeds: Record<BattleAction, string> = {
  report: "reported it",
  correct: "corrected it",
  confirm: "confirmed it",
  dispute: "disputed it",
  void: "voided it",
  restore: "restored it",
};

function History({ steps }: { steps: Step[] }): JSX.Element {
  return (
    <Section title="History">
      <ol class="history">
        {steps.map((step) => (
          <li key={step.version}>
            <p>
              <strong>{step.name}</strong> {deeds[step.action]}
            </p>
            <small>
              {dotted(formatInstant(step.created_at), files(step) && outcomeOf(step.sides))}
            </small>
            {step.reason && <q class="prose">{step.reason}</q>}
          </li>
        ))}
      </ol>
    </Section>
  );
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
        const rulings = { battle: tagged, actions, me: club.player, reload: load.reload };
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
                <a href={`/leagues/${battle.campaign}`}>{battle.campaign_name}</a>
              </>
            )}
          </>
        );
        return (
          <Page title={battleName(battle)} back={backTo(club)} about={about}>
            <SampleNotice club={club} />
            <ul class="sides" aria-label="Sides">
              {battle.sides.map((side, index) => (
                <SideCard key={index} battle={battle} side={side} index={index} />
              ))}
            </ul>
            <div class="card verdict">
              <p role="status">
                <StatusStamp battle={battle} /> {explain(battle, actions, history)}
              </p>
              {actions.includes("confirm") && <ConfirmForm {...rulings} />}
              {actions.length > 0 && <RulingButtons {...rulings} />}
            </div>
            <div class="columns">
              {battle.story && <Story battle={battle} />}
              <HeadToHead battle={battle} />
              {history.length > 0 && <History steps={history} />}
            </div>
            <ListsAsPlayed battle={battle} />
          </Page>
        );
      }}
    </LoadedPage>
  );
}
