// Leads the umpire from an empty campaign to its first turn.
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../components/Icon";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { DeedButton } from "../../components/DeedButton";
import { post } from "../../lib/api";
import { counted, listed } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import { groundOf, isImpassable, stranded, unitName } from "../atlas";
import type { Loaded } from "../campaign/useTheatre";
import { deadlineWords, paceWords, playersOf } from "../campaign/words";
import type { View } from "../types";
import { DeadlineButton } from "./TurnButtons";

export interface Preparations extends Loaded {
  lists: Schemas["CampaignList"][];
  /** The reader's. */
  view: View;
}

interface Step {
  title: string;
  done: boolean;
  says: string;
  /** What it would mean to start without it. */
  lack?: string;
  tools: ComponentChildren;
}

function go(href: string, words: string, primary = false): JSX.Element {
  return (
    <a class={primary ? "button primary" : "button"} href={href}>
      {words}
    </a>
  );
}

function mapStep({ path, atlas }: Preparations): Step {
  const sheets = atlas.layout.sheets ?? [];
  const places = atlas.layout.places ?? [];
  const done = sheets.length > 0;
  return {
    title: "The map",
    done,
    says: done
      ? `${listed(sheets.map(({ name }) => name))}, with ${counted(places.length, "place")}. The terms say which units there are, and how it is won.`
      : "A scenario is the quickest way: it comes with a map, sides and units. Or draw your own, or upload the club's.",
    lack: "There is no map.",
    tools: (
      <>
        {go(`${path}/scenario`, "Pick a scenario", !done)}
        {go(`${path}/map`, done ? "Edit the map" : "Draw a map")}
        {go(`${path}/terms`, "Set the terms")}
      </>
    ),
  };
}

function sidesStep({ path, briefing: { sides } }: Preparations): Step {
  const empty = sides.filter((side) => !playersOf(side).length).map(({ name }) => name);
  const lack =
    sides.length < 2
      ? "A campaign needs from two to eight sides."
      : empty.length
        ? `No players yet: ${listed(empty)}.`
        : undefined;
  return {
    title: "Sides and players",
    done: !lack,
    says:
      lack ??
      `${listed(sides.map(({ name }) => name))}, with ${counted(sides.flatMap(playersOf).length, "player")}.`,
    lack,
    tools: go(`${path}/sides`, "Choose sides"),
  };
}

function listsStep({ campaign, lists }: Preparations): Step {
  const awaited = lists.filter(({ status }) => status === "missing").map(({ name }) => name);
  const done = lists.length > 0 && !awaited.length;
  const waiting = awaited.length ? ` None yet from ${listed(awaited)}.` : "";
  return {
    title: "Army lists",
    done,
    says: done
      ? "Everyone's list is in."
      : `Optional. A counter that stands for part of a list carries its losses from battle to battle.${waiting}`,
    tools: go(`/campaigns/${campaign.id}/lists`, "See the lists"),
  };
}

function placingStep({ path, briefing, view }: Preparations): Step {
  const known = briefing.sides
    .filter(({ name }) => view.everything || name === view.side)
    .map(({ name }) => ({ name, units: view.units.filter(({ side }) => side === name).length }));
  const bare = known.filter(({ units }) => !units).map(({ name }) => name);
  const counts = known.map(({ name, units }) => `${name}: ${counted(units, "unit")}.`);
  const others = view.everything ? "" : "You cannot see the others', so ask before you start.";
  return {
    title: "Units on the map",
    done: known.length > 0 && !bare.length,
    says: ["Each side places its own, in secret.", ...counts, others].join(" "),
    lack: bare.length ? `No units placed yet: ${listed(bare)}.` : undefined,
    tools: briefing.may.includes("place") && go(`${path}/place`, "Place units"),
  };
}

function deadlineStep(props: Preparations): Step {
  const { briefing } = props;
  return {
    title: "The first deadline",
    done: !!briefing.deadline && !briefing.overdue,
    says: `${briefing.deadline ? deadlineWords(briefing) : "Optional."} ${paceWords(briefing)}`,
    lack: briefing.overdue ? "The first deadline has passed already." : undefined,
    tools: <DeadlineButton {...props} />,
  };
}

function strandedWords({ atlas, view }: Preparations): string[] {
  const ground = groundOf(atlas);
  const names = [
    ...view.places.filter(({ at }) => isImpassable(ground, at)).map(({ name }) => name),
    ...stranded(atlas, ground, view.units).map((unit) => unitName(atlas, unit)),
  ];
  return names.length
    ? [`On impassable ground, where no troops can march in: ${listed(names)}.`]
    : [];
}

function startStep(props: Preparations, before: Step[]): Step {
  const { path, reload } = props;
  const lacks = [
    ...before.flatMap(({ done, lack }) => (!done && lack) || []),
    ...strandedWords(props),
  ];
  return {
    title: "Start",
    done: false,
    says: "Turn 1 opens, and the sides give their orders.",
    tools: (
      <DeedButton
        words="Start the campaign"
        look={lacks.length ? undefined : "primary"}
        title="Start the campaign?"
        submit="Open turn 1"
        subject={path}
        initial={{}}
        send={() => post(`${path}/start`)}
        reload={reload}
      >
        {() => (
          <>
            <p>
              From then on, units move only by orders or by a ruling, and no side can be removed.
            </p>
            {lacks.length > 0 && <Notice tone="caution">{lacks.join(" ")}</Notice>}
          </>
        )}
      </DeedButton>
    ),
  };
}

export function Checklist(props: Preparations): JSX.Element {
  const steps = [mapStep, sidesStep, listsStep, placingStep, deadlineStep].map((of) => of(props));
  return (
    <Section title="Setting up">
      {props.briefing.sees_all && (
        <p class="hint">
          If you mean to play, <a href={`${props.path}/sides`}>take your side</a> before anyone
          places units or submits a list, or the other sides will be told that you could see them.
          Picking a scenario asks you first.
        </p>
      )}
      <ol class="rows campaign-checklist">
        {[...steps, startStep(props, steps)].map(({ title, done, says, tools }, index) => (
          <li key={title} aria-label={title}>
            <span class={done ? "campaign-tick good" : "campaign-tick"}>
              {done ? <Icon name="tick" /> : index + 1}
              {done && <span class="unseen">Done</span>}
            </span>
            <div class="stack tight">
              <div>
                <h3>{title}</h3>
                <p class="hint">{says}</p>
              </div>
              {tools && <div class="buttons">{tools}</div>}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
