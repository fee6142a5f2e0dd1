// What an organiser can do to the rounds.
import type { JSX } from "preact";
import { CountField, Segments, SelectField, type Option } from "../../components/fields";
import { faultAt, getAll, hasCode, post, Problem } from "../../lib/api";
import { useLoad } from "../../lib/useLoad";
import { DeedButton, ReasonField } from "../../components/DeedButton";
import { filled } from "../../lib/filled";
import type { Fixture, Round } from "../types";
import { fixtureName, nameOptions, NOBODY_YET, roundName } from "../words";
import type { Desk } from "./desk";

const BYE = "bye";

function roundOptions(rounds: Round[]): Option<string>[] {
  return rounds.map(({ number, title }) => [String(number), roundName(number, title)]);
}

/** The pairings that a change would break up. */
function PairedNow(props: { path: string; round: string; players: string[] }): JSX.Element | null {
  const address = `${props.path}/fixtures?round=${props.round}`;
  const touched = useLoad(address, () => getAll<Fixture>(address)).value?.filter(
    ({ status, players }) =>
      status !== "void" && players.some(({ player }) => props.players.includes(player)),
  );
  if (!touched?.length) return null;
  return <p role="status">As it stands: {touched.map(fixtureName).join("; ")}.</p>;
}

export function PairButton({ league, path, schedule, players, reload }: Desk): JSX.Element {
  const started = schedule.body.rounds.filter((round) => round.started_at);
  const options = [NOBODY_YET, ...nameOptions(players)];
  return (
    <DeedButton
      words="Change a pairing"
      title="Change a pairing"
      submit="Pair them"
      subject={`${path}/${started.length}`}
      initial={{ round: String(league.round), player: "", opponent: "", reason: "" }}
      send={async ({ round, opponent, ...rest }) => {
        if (!opponent) throw faultAt("/opponent", "Choose an opponent, or the bye.");
        const body = { ...rest, opponent: opponent === BYE ? null : opponent };
        return post(`${path}/rounds/${round}/pair`, filled(body));
      }}
      reload={reload}
    >
      {({ bind, values }) => (
        <>
          <p>
            The two opponents who are left then meet. One who is left alone meets whoever had the
            bye, or has it.
          </p>
          {started.length > 1 && (
            <SelectField label="Round" options={roundOptions(started)} {...bind("round")} />
          )}
          <SelectField label="Player" options={options} {...bind("player")} />
          <SelectField
            label="New opponent"
            options={[...options, [BYE, "Nobody: give them the bye"]]}
            {...bind("opponent")}
          />
          <PairedNow path={path} round={values.round} players={[values.player, values.opponent]} />
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}

export function TakeBackButton({ path, reload, round }: Desk & { round: number }): JSX.Element {
  return (
    <DeedButton
      words={`Take back round ${round}`}
      title={`Take back round ${round}`}
      submit="Take it back"
      subject={path}
      initial={{ reason: "" }}
      send={(values) => post(`${path}/rounds/${round}/cancel`, values)}
      reload={reload}
    >
      {({ bind }) => (
        <>
          <p>Its pairings are removed, with any rulings on them. You can then start it afresh.</p>
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}

interface Shift {
  days: number | undefined;
  way: string;
  from: string;
  reason: string;
}

export function ShiftButton({ league, path, schedule, reload }: Desk): JSX.Element {
  async function shift({ days, way, from, reason }: Shift): Promise<void> {
    if (!days || days > 366) throw faultAt("/days", "This must be from 1 to 366.");
    const body = { days: way === "later" ? days : -days, from_round: Number(from), reason };
    try {
      await post(`${path}/schedule/shift`, body, { ifMatch: schedule.etag });
    } catch (thrown) {
      if (!hasCode(thrown, "stale")) throw thrown;
      await reload();
      throw new Problem(
        412,
        thrown.code,
        "The rounds have just changed, perhaps by your earlier try. Check their dates before you move them again.",
      );
    }
  }

  return (
    <DeedButton<Shift>
      words="Shift the deadlines"
      title="Shift the deadlines"
      submit="Shift them"
      subject={path}
      initial={{ days: 7, way: "later", from: String(league.round ?? 1), reason: "" }}
      send={shift}
      reload={reload}
    >
      {({ bind }) => (
        <>
          <div class="fields">
            <CountField label="Days" {...bind("days")} />
            <Segments
              label="Which way"
              options={[
                ["later", "Later"],
                ["earlier", "Earlier"],
              ]}
              {...bind("way")}
            />
          </div>
          <SelectField
            label="Starting with"
            hint="Later rounds and the league's last day move too. The hour stays the same."
            options={roundOptions(schedule.body.rounds)}
            {...bind("from")}
          />
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}
