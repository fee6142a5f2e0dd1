// What a map campaign waits for from the reader.
import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { Section } from "../../components/Page";
import { counted } from "../../lib/format";
import type { Campaign, Schemas } from "../../lib/types";
import { errandOf, type Task } from "../../night/words";
import { mayHandle } from "../forces/counters";
import { hitsOf } from "../forces/hits";
import type { Briefing, View } from "../types";
import type { Loaded } from "./useTheatre";
import { deadlineWords, engagementWords } from "./words";

interface Step {
  words: string;
  note?: string;
  button: string;
  href: string;
  done?: boolean;
}

export interface Affairs extends Loaded {
  view: View;
  /** Of the open turn. */
  diary: Schemas["MapNotice"][];
  /** Those that wait. */
  engagements: Schemas["Engagement"][];
  /** The reader's, in this campaign. */
  tasks: Task[];
  /** In the sample club, a map campaign that is over. */
  finished?: Campaign;
}

/** The briefing says more of the rest than a task does. */
const BORROWED: Task["kind"][] = [
  "mend_list",
  "pick_downgrades",
  "confirm_result",
  "mend_report",
  "confirm_for_others",
  "rule_on_dispute",
  "rule_on_misfits",
  "play_battle",
];

function taskSteps({ briefing, tasks }: Affairs): Step[] {
  const kinds = briefing.stage === "setting_up" ? ["submit_list", ...BORROWED] : BORROWED;
  return tasks
    .filter(({ kind }) => kinds.includes(kind))
    .map((task) => errandOf(task, task.guest ? `${task.name}'s` : "your"));
}

function placingStep({ path, view }: Affairs): Step {
  const placed = view.units.length;
  return {
    words: placed ? `Your side has placed ${counted(placed, "unit")}` : "Place your units",
    note: "No other side sees where. You can move them until the umpire starts the campaign.",
    button: "Place units",
    href: `${path}/place`,
    done: placed > 0,
  };
}

function ordersStep({ path, briefing }: Affairs): Step {
  const { turn, may, command, sides } = briefing;
  const side = sides.find(({ name }) => name === briefing.side);
  const step = { note: deadlineWords(briefing), href: `${path}/orders` };
  if (!may.includes("order"))
    return { ...step, words: `Orders for turn ${turn} are closed`, button: "See them", done: true };
  if (side?.ready || side?.commands.some(({ id, ready }) => id === command && ready))
    return { ...step, words: `You are ready for turn ${turn}`, button: "See orders", done: true };
  const words = side?.has_orders
    ? `Finish your orders for turn ${turn}, and say you are ready`
    : `Give your orders for turn ${turn}`;
  return { ...step, words, button: "Give orders" };
}

function battleSteps({ path, engagements, tasks }: Affairs): Step[] {
  return engagements
    .filter(({ battle }) => !battle || !tasks.some((task) => task.battle === battle))
    .map((engagement) => ({
      words: engagement.battle
        ? "A battle waits for a confirmed result"
        : "A battle is to be fought",
      note: `${engagementWords(engagement)}.`,
      button: "Battle sheet",
      href: `${path}/engagements/${engagement.id}`,
      done: !!engagement.battle,
    }));
}

function damageStep({ path, atlas, briefing, view, diary }: Affairs): Step | false {
  const owed = hitsOf(atlas, view, diary).filter(
    ({ unit, entered }) => !entered && mayHandle(briefing, unit),
  );
  const units = new Set(owed.map(({ unit }) => unit));
  return (
    units.size > 0 && {
      words: `${counted(units.size, "unit")} met mines or shells`,
      note: "Enter any damage, under your club's rules.",
      button: "Enter damage",
      href: `${path}/forces`,
    }
  );
}

function umpireStep(path: string, briefing: Briefing): Step | false {
  const { stage, turn, may, sides, overdue } = briefing;
  const desk = { button: "Umpire's desk", href: `${path}/umpire` };
  if (stage === "setting_up")
    return may.includes("run") && { ...desk, words: "Set the campaign up, and start it" };
  if (!may.includes("resolve")) return false;
  const ready = sides.filter((side) => side.ready).length;
  const due = overdue || ready === sides.length;
  if (!due && briefing.side) return false;
  const words = due ? `Publish turn ${turn}` : `${ready} of ${sides.length} sides are ready`;
  return { ...desk, words, note: deadlineWords(briefing), done: !due };
}

/** Visitors share the sample club, so on one side they would change each other's orders. */
function visitorSteps({ finished }: Affairs): (Step | false)[] {
  return [
    {
      words: "Try giving orders",
      note: "Only this campaign's players see its units. In the sandbox you command every side.",
      button: "Open the sandbox",
      href: "/rules/tcs/sandbox",
    },
    !!finished && {
      words: "Watch a whole campaign",
      note: `${finished.name} is over, so its fog has lifted.`,
      button: "Watch the replay",
      href: `/campaigns/${finished.id}/replay`,
    },
  ];
}

export function NextSteps(affairs: Affairs): JSX.Element | null {
  const { path, briefing, club } = affairs;
  const { stage, side } = briefing;
  const steps = [
    umpireStep(path, briefing),
    ...taskSteps(affairs),
    !!side && stage === "setting_up" && placingStep(affairs),
    ...battleSteps(affairs),
    !!side && stage === "playing" && ordersStep(affairs),
    !!side && damageStep(affairs),
    ...(club.demo && !side ? visitorSteps(affairs) : []),
  ].filter((step) => step !== false);
  if (!steps.length && !side && !briefing.sees_all)
    return (
      <p class="hint">
        You command no side, so you see only the ground and who is playing.{" "}
        {club.role && `To join in, ask ${briefing.umpire_name}.`}
      </p>
    );
  const first = steps.find(({ done }) => !done);
  return (
    <Section title="What to do next">
      {steps.length ? (
        <ul class="rows campaign-rows roomy">
          {steps.map((step) => (
            <li key={step.href + step.words} class="row">
              <div>
                <strong>{step.words}</strong>
                {step.note && <small>{step.note}</small>}
              </div>
              <a class={step === first ? "button primary" : "button"} href={step.href}>
                {step.button}
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <p class="all-quiet">
          <Icon name="tick" /> Nothing is waiting for you.
        </p>
      )}
    </Section>
  );
}
