// The dates, titles and points limits of a league's rounds.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { CountField, TextField } from "../../components/fields";
import { Form } from "../../components/Form";
import { LoadedPage } from "../../components/Loaded";
import { Page, Section } from "../../components/Page";
import { call, faultAt, type Tagged } from "../../lib/api";
import { daysAfter, todayIn } from "../../lib/format";
import { changedAt, without } from "../../lib/lists";
import { useDraft, useValues, valuesOf, type Values } from "../../lib/useDraft";
import { useLoad } from "../../lib/useLoad";
import { ReasonField } from "../../components/DeedButton";
import { filled } from "../../lib/filled";
import { getLeague, type LeagueInClub } from "../LeagueFrame";
import { ToTheMap } from "../ToTheMap";
import type { Round, Schedule } from "../types";

const MOST_ROUNDS = 200;

interface Planned {
  title: string;
  starts_on: string;
  ends_on: string;
  points_limit: number | undefined;
}

const BLANK: Planned = { title: "", starts_on: "", ends_on: "", points_limit: undefined };

function asPlanned(round: Round): Planned {
  return {
    title: round.title ?? "",
    starts_on: round.starts_on ?? "",
    ends_on: round.ends_on ?? "",
    points_limit: round.points_limit ?? undefined,
  };
}

interface QuickProps {
  /** How many rounds have started, and so are left alone. */
  started: number;
  firstDay: string;
  rounds: Planned[];
  onPlan: (rounds: Planned[]) => void;
}

function QuickPlan({ started, firstDay, rounds, onPlan }: QuickProps): JSX.Element {
  const { values, bind } = useValues<{ count?: number; weeks?: number; from: string }>({
    weeks: 2,
    from: firstDay,
  });

  function plan(): void {
    const { count, weeks, from } = values;
    const most = MOST_ROUNDS - started;
    if (!count || count % 1 || count > most)
      throw faultAt("/count", `This must be from 1 to ${most}.`);
    if (!weeks || weeks % 1 || weeks > 52) throw faultAt("/weeks", "This must be from 1 to 52.");
    if (!/^\d{4}-/.test(from)) throw faultAt("/from", "Choose a day.");
    const dated = Array.from({ length: count }, (_, index) => ({
      ...(rounds[started + index] ?? BLANK),
      starts_on: daysAfter(from, 7 * weeks * index),
      ends_on: daysAfter(from, 7 * weeks * (index + 1) - 1),
    }));
    onPlan([...rounds.slice(0, started), ...dated]);
  }

  return (
    <div class="card">
      <Form submit="Fill in the dates" onSubmit={() => Promise.resolve().then(plan)}>
        <div class="fields">
          <CountField label={started ? "More rounds" : "Rounds"} {...bind("count")} />
          <CountField label="Weeks for each" {...bind("weeks")} />
          <TextField label="Starting on" type="date" {...bind("from")} />
        </div>
      </Form>
    </div>
  );
}

function RoundFields(
  props: Values<Planned> & { name: string; onRemove?: () => void },
): JSX.Element {
  const { name, bind, onRemove } = props;
  return (
    <div class="card stack tight" role="group" aria-label={name}>
      <div class="buttons spread">
        <h3>{name}</h3>
        {onRemove && (
          <button
            type="button"
            class="button quiet"
            aria-label={`Remove ${name}`}
            onClick={onRemove}
          >
            Remove
          </button>
        )}
      </div>
      <div class="fields league-pairs">
        <TextField label="First day" type="date" {...bind("starts_on")} />
        <TextField label="Last day" type="date" {...bind("ends_on")} />
        <TextField label="Title" placeholder="Optional" {...bind("title")} />
        <CountField label="Points limit" placeholder="As before" {...bind("points_limit")} />
      </div>
    </div>
  );
}

function Plan({
  league,
  club,
  schedule,
}: LeagueInClub & { schedule: Tagged<Schedule> }): JSX.Element {
  const { route } = useLocation();
  const path = `/campaigns/${league.id}/schedule`;
  const initial = { rounds: schedule.body.rounds.map(asPlanned), reason: "" };
  const draft = useDraft(path, initial, schedule.etag);
  const { rounds } = draft.values;
  const setRounds = (changed: Planned[]): void => draft.change({ rounds: changed });
  const started = league.round ?? 0;
  const lastEnd = schedule.body.rounds[started - 1]?.ends_on;
  const firstDay = lastEnd ? daysAfter(lastEnd, 1) : !started && league.settings.starts_on;

  async function save(): Promise<void> {
    await draft.update(path, { ...draft.values, rounds: rounds.map(filled) });
    route(`/leagues/${league.id}/organise`, true);
  }

  return (
    <>
      <Section title="The quick way">
        <QuickPlan
          started={started}
          firstDay={firstDay || todayIn(club.time_zone)}
          rounds={rounds}
          onPlan={setRounds}
        />
      </Section>
      <Section title="Round by round">
        <Form submit="Save the plan" onSubmit={save} draft={draft}>
          {rounds.map((round, at) => (
            <RoundFields
              key={at}
              name={`Round ${at + 1}`}
              onRemove={at < started ? undefined : () => setRounds(without(rounds, at))}
              {...valuesOf(
                round,
                (changes) => setRounds(changedAt(rounds, at, changes)),
                `rounds/${at}/`,
              )}
            />
          ))}
          <div class="buttons">
            <button type="button" class="button" onClick={() => setRounds([...rounds, BLANK])}>
              Add a round
            </button>
          </div>
          {started > 0 && <ReasonField {...draft.bind("reason")} />}
        </Form>
      </Section>
    </>
  );
}

export function PlanPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([getLeague(id), call<Schedule>("GET", `/campaigns/${id}/schedule`)]),
  );
  return (
    <LoadedPage from={load}>
      {([inClub, schedule]) =>
        inClub.league.kind === "map" ? (
          <ToTheMap />
        ) : (
          <Page
            title="Plan the rounds"
            about="A round starts when you start it, whatever its dates."
            back={{ href: `/leagues/${id}/organise`, label: inClub.league.name }}
            narrow
          >
            <Plan {...inClub} schedule={schedule} />
          </Page>
        )
      }
    </LoadedPage>
  );
}
