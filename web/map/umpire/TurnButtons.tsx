// What the umpire does to the open turn.
import type { JSX } from "preact";
import { TextField } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { DeedButton, ReasonField } from "../../components/DeedButton";
import { filled } from "../../lib/filled";
import { settingsOf } from "../../leagues/types";
import { hasCode, post, put } from "../../lib/api";
import { counted, daysAfter, listed, todayIn } from "../../lib/format";
import type { Loaded } from "../campaign/useTheatre";

const SHIFTS = [
  ["A day later", 1],
  ["A week later", 7],
] as const;

export function DeadlineButton({ path, campaign, club, briefing, reload }: Loaded): JSX.Element {
  const { turn, due_on, pace } = briefing;
  const turnPath = `${path}/turns/${turn}`;
  const hour = settingsOf(campaign).deadline_time;
  return (
    <DeedButton
      key={turn}
      words={due_on ? "Move the deadline" : "Set a deadline"}
      title={`The deadline of turn ${turn}`}
      submit="Save the deadline"
      subject={turnPath}
      initial={{ due_on: due_on ?? "", reason: "" }}
      send={(values) => put(turnPath, filled(values))}
      reload={reload}
    >
      {({ values, change, bind }) => (
        <>
          <TextField
            label="Last day for orders"
            type="date"
            hint={`At ${hour}, by the club's clock. Later turns follow ${counted(pace.turn_days ?? 0, "day")} apart. Leave it empty for no deadlines.`}
            {...bind("due_on")}
          />
          <div class="buttons">
            {SHIFTS.map(([words, days]) => (
              <button
                key={days}
                type="button"
                class="button"
                onClick={() =>
                  change({ due_on: daysAfter(values.due_on || todayIn(club.time_zone), days) })
                }
              >
                {words}
              </button>
            ))}
          </div>
          {due_on && <ReasonField {...bind("reason")} />}
        </>
      )}
    </DeedButton>
  );
}

/** It names its turn, and is made anew for the next, so that no second click can publish that. */
export function PublishButton(
  props: Pick<Loaded, "path" | "briefing" | "reload"> & { look?: "primary" },
): JSX.Element {
  const { turn, sides } = props.briefing;
  const turnPath = `${props.path}/turns/${turn}`;
  const unready = sides.filter(({ ready }) => !ready).map(({ name }) => name);

  async function publish(): Promise<void> {
    try {
      await post(`${turnPath}/resolve`);
    } catch (thrown) {
      if (!hasCode(thrown, "turn_resolved")) throw thrown;
    }
  }

  return (
    <DeedButton
      key={turn}
      words={`Publish turn ${turn}`}
      look={props.look}
      title={`Publish turn ${turn}?`}
      submit="Publish it"
      subject={turnPath}
      initial={{}}
      send={publish}
      reload={props.reload}
    >
      {() => (
        <>
          <p>Every unit moves, and each side gets its report. It cannot be taken back.</p>
          {unready.length > 0 && (
            <Notice tone="caution">
              Not ready: {listed(unready)}. Saved orders count, and any other unit keeps its
              standing ones.
            </Notice>
          )}
        </>
      )}
    </DeedButton>
  );
}
