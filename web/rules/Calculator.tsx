// The frame of every calculator: inputs, house rules, the answer under each, and dice.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../components/Icon";
import { Notice } from "../components/Notice";
import { post } from "../lib/api";
import { toolPath, useTool, type Asked } from "../lib/useTool";
import { DiceTray } from "./DiceTray";
import { changedOptions, describeOptions, HouseRules } from "./houseRules";
import type { Common, Inputs } from "./useInputs";

interface Reply {
  explanation?: string[];
}

interface Dice<R> {
  /** How many sides each die has. With none, there is nothing to roll. */
  sides: (reply: R) => number[];
  /** What came of a roll. The tool must give its faces as `result.roll`. */
  result: (reply: R) => ComponentChildren;
}

interface Props<T, R> {
  inputs: Inputs<T>;
  tool: string;
  /** Without `options` or `roll`, which are added here. */
  request: object;
  /** The options that matter to this tool. */
  houseRules?: string[];
  /** The answer in a line, which stays in sight while the inputs scroll. */
  headline: (reply: R) => string;
  answer: (reply: R) => ComponentChildren;
  dice?: Dice<R>;
  /** The answer needs the page's whole width, so it goes above the inputs. */
  wide?: boolean;
  children?: ComponentChildren;
}

function Answer<R extends Reply>(props: {
  title?: string;
  asked: Asked<R>;
  answer: (reply: R) => ComponentChildren;
}): JSX.Element {
  const { reply, problem, current } = props.asked;
  return (
    <section class="card stack tight" aria-label={props.title ?? "The answer"} aria-busy={!current}>
      {props.title && <h2>{props.title}</h2>}
      {problem && (
        <Notice tone="caution">
          {problem.reason} {problem.passing && reply && "This is the last answer that came."}
        </Notice>
      )}
      {reply && (!problem || problem.passing) && props.answer(reply)}
      {!problem && reply?.explanation && (
        <details class="more">
          <summary>
            <Icon name="down" />
            Why
          </summary>
          <ol class="explanation">
            {reply.explanation.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}

function Throw<T, R>(props: {
  inputs: Inputs<T>;
  tool: string;
  request: object;
  sides: number[];
  dice: Dice<R>;
}): JSX.Element {
  const { inputs, tool, request, sides } = props;
  const { roll: kept } = inputs.values;
  // The address may hold a roll that these dice cannot show.
  const roll = kept.every((face, index) => face >= 1 && face <= (sides[index] ?? 0)) ? kept : [];
  const { reply, problem, current } = useTool<R>(
    inputs.ruleset,
    tool,
    roll.length === sides.length ? { ...request, roll } : null,
  );
  const setRoll = (next: number[]): void => inputs.change({ roll: next } as Partial<T & Common>);

  async function rollForMe(): Promise<void> {
    const rolled = await post<{ result: { roll: number[] } }>(toolPath(inputs.ruleset, tool), {
      ...request,
      roll_for_me: true,
    });
    setRoll(rolled.result.roll);
  }

  return (
    <section class="card stack tight screen-only" aria-label="Dice" aria-busy={!current}>
      <h2>Dice</h2>
      <DiceTray sides={sides} roll={roll} onChange={setRoll} rollForMe={rollForMe} />
      <div class="stack tight outcome-of-roll" role="status" aria-label="What the roll gives">
        {current && (problem ? problem.reason : reply && props.dice.result(reply))}
      </div>
    </section>
  );
}

/** Other dice are another roll. */
function useFreshRoll<T>(inputs: Inputs<T>, dice: string): void {
  const last = useRef("");
  useLayoutEffect(() => {
    if (dice && last.current && dice !== last.current)
      inputs.change({ roll: [] as number[] } as Partial<T & Common>);
    last.current = dice || last.current;
  });
}

export function Calculator<T, R extends object>(props: Props<T, R>): JSX.Element {
  const { inputs, tool, request, houseRules = [], dice, answer } = props;
  const { ruleset } = inputs;
  const options = changedOptions(ruleset, houseRules, inputs.values.options);
  const houseRequest = Object.keys(options).length ? { ...request, options } : null;
  const usual = useTool<R>(ruleset, tool, request);
  const house = useTool<R>(ruleset, tool, houseRequest);
  const inPlay = houseRequest ? house : usual;
  const sides =
    dice && inPlay.reply && (inPlay.problem?.passing ?? true) ? dice.sides(inPlay.reply) : [];
  useFreshRoll(inputs, sides.join());
  const tray = useRef<HTMLDivElement>(null);
  const line = ({ reply, problem }: Asked<R>): string =>
    problem ? problem.reason : reply ? props.headline(reply) : "…";

  return (
    <div class={props.wide ? "calculator wide" : "calculator"}>
      <div class="headline" role="status" aria-label="In short">
        <p>
          {houseRequest && <small>Default</small>}
          {line(usual)}
        </p>
        {houseRequest && (
          <p>
            <small>House rule</small>
            {line(house)}
          </p>
        )}
        {sides.length > 0 && (
          <button
            type="button"
            class="button screen-only"
            aria-label="Go to the dice"
            onClick={() => tray.current?.scrollIntoView({ block: "start" })}
          >
            <Icon name="die" />
          </button>
        )}
      </div>
      <div class={props.wide ? "inputs stack screen-only" : "inputs stack"}>{props.children}</div>
      <div class="answers stack">
        <div class={houseRequest ? "compared" : undefined}>
          <Answer title={houseRequest ? "Default" : undefined} asked={usual} answer={answer} />
          {houseRequest && <Answer title="House rule" asked={house} answer={answer} />}
        </div>
        {houseRequest && <p class="print-only">House rule: {describeOptions(options)}</p>}
        {dice && sides.length > 0 && (
          <div ref={tray}>
            <Throw
              inputs={inputs}
              tool={tool}
              request={houseRequest ?? request}
              sides={sides}
              dice={dice}
            />
          </div>
        )}
      </div>
      <div class="afterthoughts stack">
        {houseRules.length > 0 && (
          <HouseRules
            ruleset={ruleset}
            names={houseRules}
            options={inputs.values.options}
            onChange={(next) => inputs.change({ options: next } as Partial<T & Common>)}
          />
        )}
        <button type="button" class="button quiet" onClick={inputs.reset}>
          Start again
        </button>
      </div>
    </div>
  );
}
