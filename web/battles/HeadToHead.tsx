import type { JSX } from "preact";
import { Section } from "../components/Page";
import { get } from "../lib/api";
import { counted, formatNumber } from "../lib/format";
import type { Battle, PageOf, Side, Statistic } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { apiPathOf, battlesBehind } from "../records/view";

type Participant = Side["participants"][number];

function Meetings(props: {
  battle: Battle;
  one: Participant;
  other: Participant;
}): JSX.Element | null {
  const { battle, one, other } = props;
  const filters = { club: battle.club, player: one.player, opponent: other.player };
  const path = apiPathOf({ by: "player", filters });
  const record = useLoad(`${path} ${battle.version}`, () => get<PageOf<Statistic>>(path)).value
    ?.items[0];
  if (!record) return null;
  const shares = [
    ["side-0", record.wins, `won by ${one.name}`],
    ["", record.draws, "drawn"],
    ["side-1", record.losses, `won by ${other.name}`],
  ] as const;
  return (
    <Section
      title="Head to head"
      action={<a href={battlesBehind(filters)}>{counted(record.played, "battle")}</a>}
    >
      <div class="card head-to-head">
        <div aria-hidden="true">
          {shares.map(
            ([side, count]) =>
              count > 0 && <span key={side} class={side} style={{ flexGrow: count }} />,
          )}
        </div>
        <ul>
          {shares.map(([side, count, words]) => (
            <li key={side} class={side}>
              <b>{formatNumber(count)}</b> {words}
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}

/** Only for one player against one. */
export function HeadToHead({ battle }: { battle: Battle }): JSX.Element | null {
  const [one, other, ...more] = battle.sides.flatMap(({ participants }) => participants);
  return one && other && !more.length ? <Meetings battle={battle} one={one} other={other} /> : null;
}
