import type { JSX } from "preact";
import { dotted } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import { Calculator } from "../Calculator";
import { Stepper } from "../controls";
import { useInputs } from "../useInputs";

type Reply = Schemas["MacDuffTime"];

const twoDigits = (number: number): string => String(number).padStart(2, "0");

function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
}

function Watch({ begins, ends, elapsed_minutes }: Reply): JSX.Element {
  const [hours = 0, minutes = 0] = begins.split(":").map(Number);
  return (
    <>
      <svg class="watch" viewBox="-50 -50 100 100" role="img" aria-label={`A watch at ${begins}`}>
        <circle r={47} />
        {Array.from({ length: 12 }, (_, hour) => (
          <path key={hour} d={`M0 -42v${hour % 3 ? 4 : 8}`} transform={`rotate(${30 * hour})`} />
        ))}
        <path class="hour" d="M0 3V-22" transform={`rotate(${30 * hours + minutes / 2})`} />
        <path class="minute" d="M0 5V-32" transform={`rotate(${6 * minutes})`} />
      </svg>
      <p class="elapsed">
        <strong>{duration(elapsed_minutes)}</strong> of battle by {ends}
      </p>
    </>
  );
}

export function Clock(): JSX.Element {
  const inputs = useInputs("macduff", { turn: 1, hour: 9, minute: 0 });
  const { values, bind } = inputs;
  return (
    <Calculator
      inputs={inputs}
      tool="clock"
      request={{ turn: values.turn, start: [values.hour, values.minute].map(twoDigits).join(":") }}
      headline={({ day, begins, ends }: Reply) =>
        dotted(day > 1 && `Day ${day}`, `${begins} to ${ends}`)
      }
      answer={Watch}
    >
      <div class="card stack tight">
        <Stepper label="Turn" min={1} {...bind("turn")} />
        <div class="fields">
          <Stepper label="Starting hour" max={23} {...bind("hour")} />
          <Stepper label="Minutes past" max={55} step={5} {...bind("minute")} />
        </div>
      </div>
    </Calculator>
  );
}
