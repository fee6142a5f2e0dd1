import type { JSX } from "preact";
import { Counter, sideClass } from "../../components/Counter";
import { Section } from "../../components/Page";
import { counted, formatNumber } from "../../lib/format";
import type { Account, Fortune } from "./types";

const percent = (share: number): string => `${100 * share}%`;
const tenths = (number: number): string => formatNumber(Math.round(10 * number) / 10);

function Scale({ rank, margin }: { rank: number; margin: number }): JSX.Element {
  const level = { y1: "50%", y2: "50%" };
  return (
    <div class="luck-scale" aria-hidden="true">
      <small>Worst</small>
      <svg class="rate-bar">
        <line class="rate-scale" x1="0" x2="100%" {...level} />
        <line class="rate-band" x1={percent(0.5 - margin)} x2={percent(0.5 + margin)} {...level} />
        <line class="rate-even" x1="50%" x2="50%" y1="0" y2="100%" />
        <circle cx={percent(rank)} cy="50%" r="6" />
      </svg>
      <small>Best</small>
    </div>
  );
}

function SideLuck(props: { side: number; name: string; luck: Fortune }): JSX.Element {
  const { rank, margin, verdict, measures } = props.luck;
  return (
    <li class={`luck ${sideClass(props.side)}`}>
      <h3>
        <Counter side={props.side} />
        {props.name}
      </h3>
      {rank !== null && margin !== null && <Scale rank={rank} margin={margin} />}
      <p>{verdict}</p>
      {measures.map(({ measure, rolls, got, expected }) => (
        <small key={measure} class="luck-yield">
          {measure}: <strong>{tenths(got)}</strong> against {tenths(expected)} expected, in{" "}
          {counted(rolls, "roll")}
        </small>
      ))}
    </li>
  );
}

export function Luck({ account }: { account: Account }): JSX.Element {
  return (
    <Section title="Luck">
      <ul class="rows">
        {account.sides.map(({ name, luck }, side) => (
          <SideLuck key={side} side={side} name={name} luck={luck} />
        ))}
      </ul>
      <p class="hint">
        The dot is how a side's rolls ranked against their exact odds. Fair dice land in the shaded
        band about 19 times in 20.
      </p>
    </Section>
  );
}
