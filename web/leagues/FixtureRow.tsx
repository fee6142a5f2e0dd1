import type { JSX } from "preact";
import { resultWords } from "../battles/words";
import { Icon } from "../components/Icon";
import { Stamp } from "../components/Notice";
import { dotted, formatNumber } from "../lib/format";
import type { Fixture } from "./types";
import { statusWords } from "./words";

/** `closed` is said of its league. */
export function FixtureStamp({
  fixture,
  closed,
}: {
  fixture: Fixture;
  closed?: boolean;
}): JSX.Element {
  const { status, deadline } = fixture;
  if (status === "waiting" && closed) return <Stamp>Not played</Stamp>;
  if (status === "waiting" && deadline && Date.parse(deadline) < Date.now())
    return <Stamp tone="caution">Overdue</Stamp>;
  const [words, tone] = statusWords[status];
  return <Stamp tone={tone}>{words}</Stamp>;
}

export function ReportLink({ fixture }: { fixture: Fixture }): JSX.Element {
  return (
    <a class="button primary" href={`/clubs/${fixture.club}/report?fixture=${fixture.id}`}>
      <Icon name="battle" />
      Report the result
    </a>
  );
}

export function resultOf({ result, score }: Fixture["players"][number]): string {
  return dotted(result && resultWords[result], score !== null && formatNumber(score));
}

interface Props {
  fixture: Fixture;
  me: string | null;
  note?: string;
  closed: boolean;
}

export function FixtureRow({ fixture, me, note, closed }: Props): JSX.Element {
  const mine = fixture.players.some(({ player }) => player === me);
  return (
    <li>
      <a class={mine ? "fixture-row mine" : "fixture-row"} href={`/fixtures/${fixture.id}`}>
        {fixture.round !== null && (
          <span class="fixture-table">
            {fixture.table !== null && (
              <>
                <small>Table</small> {fixture.table}
              </>
            )}
          </span>
        )}
        <div>
          {fixture.players.map((seat) => (
            <p key={seat.player} class={seat.result ?? undefined}>
              <span>{seat.name}</span> <small>{fixture.status !== "bye" && resultOf(seat)}</small>
            </p>
          ))}
          {note && <small>{note}</small>}
        </div>
        {fixture.status !== "played" && <FixtureStamp fixture={fixture} closed={closed} />}
      </a>
    </li>
  );
}
