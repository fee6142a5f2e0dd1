// A league's settings, in folded groups. Each group says how it stands while it is shut.
import type { ComponentChildren, JSX } from "preact";
import {
  Checkbox,
  CountField,
  ProseField,
  Segments,
  SelectField,
  TextField,
} from "../../components/fields";
import { Icon } from "../../components/Icon";
import { dotted, formatDay, formatNumber } from "../../lib/format";
import type { Values } from "../../lib/useDraft";
import { TieBreakChain } from "./TieBreakChain";
import type { Settings } from "../types";
import { formatWords, tieBreakWords } from "../words";

/** As inputs hold them: an empty text is "", and an empty number is undefined. */
export type TypedSettings = {
  [K in keyof Settings]: Settings[K] extends number | null
    ? number | undefined
    : NonNullable<Settings[K]>;
};

export const USUAL_SETTINGS: TypedSettings = {
  format: "open",
  starts_on: "",
  ends_on: "",
  deadline_time: "23:59",
  win_points: 3,
  draw_points: 1,
  loss_points: 0,
  bye_points: 3,
  counted_games: undefined,
  counting: "first",
  tie_breaks: ["wins"],
  points_limit: undefined,
  lists: "none",
  forces_persist: false,
  win_downgrades: 0,
  draw_downgrades: 0,
  loss_downgrades: 1,
  house_rules: "",
  victory_conditions: "",
};

export function asTyped(settings: Settings): TypedSettings {
  const set = Object.entries(settings).filter(([, value]) => value !== null);
  return { ...USUAL_SETTINGS, ...Object.fromEntries(set) };
}

const formats = Object.keys(formatWords) as Settings["format"][];

const listWords: Record<Settings["lists"], string> = {
  none: "No lists to submit",
  open: "Submitted, for all to see",
  hidden: "Submitted, hidden until all are in",
};

function Fold(props: { title: string; now: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="more league-fold">
      <summary>
        <Icon name="down" />
        <span>
          {props.title} <small>{props.now}</small>
        </span>
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

interface Group extends Values<TypedSettings> {
  /** A map campaign has no rounds or byes, and always hides its lists and carries its forces. */
  map: boolean;
  /** The game has them. */
  downgrades: boolean;
}

function Dates({ values: { starts_on, ends_on }, bind, map }: Group): JSX.Element {
  const now = dotted(
    starts_on && `From ${formatDay(starts_on)}`,
    ends_on && `Until ${formatDay(ends_on)}`,
  );
  return (
    <Fold title="Dates" now={now || "None"}>
      <div class="fields">
        <TextField label="First day" type="date" {...bind("starts_on")} />
        <TextField label="Last day" type="date" {...bind("ends_on")} />
      </div>
      <TextField
        label="Deadline hour"
        hint={`When ${map ? "orders fall due on a turn's" : "games fall due on a round's"} last day, by the club's clock. Write it like 19:30.`}
        {...bind("deadline_time")}
      />
    </Fold>
  );
}

function Scoring({ values, bind, map }: Group): JSX.Element {
  const now = dotted(
    values.win_points !== undefined && `Win ${values.win_points}`,
    values.draw_points !== undefined && `Draw ${values.draw_points}`,
    values.loss_points !== undefined && `Loss ${values.loss_points}`,
    !!values.counted_games && `The ${values.counting} ${values.counted_games} count`,
  );
  return (
    <Fold title="Scoring" now={now}>
      {map && <p class="hint">For the players' table. The sides win by the places they hold.</p>}
      <div class="fields">
        <CountField label="Points for a win" amount placeholder="3" {...bind("win_points")} />
        <CountField label="Points for a draw" amount placeholder="1" {...bind("draw_points")} />
        <CountField label="Points for a loss" amount placeholder="0" {...bind("loss_points")} />
        {!map && (
          <CountField label="Points for a bye" amount placeholder="3" {...bind("bye_points")} />
        )}
      </div>
      <CountField
        label="Most games that count"
        placeholder="All of them"
        hint="So that nobody wins just by playing most often."
        {...bind("counted_games")}
      />
      {!!values.counted_games && (
        <Segments
          label="Which games count"
          options={[
            ["first", "Their first"],
            ["best", "Their best"],
          ]}
          {...bind("counting")}
        />
      )}
    </Fold>
  );
}

function Armies({ values, bind, change, map, downgrades }: Group): JSX.Element {
  const now = dotted(
    !!values.points_limit && `${formatNumber(values.points_limit)} points`,
    !map && listWords[values.lists],
    !map && values.forces_persist && "Forces carry over",
  );
  return (
    <Fold title="Armies" now={now || "No points limit"}>
      <CountField
        label="Points limit"
        placeholder="None"
        hint={map ? "For each player's list." : "A later round can raise it."}
        {...bind("points_limit")}
      />
      {!map && (
        <SelectField
          label="Army lists"
          hint="A submitted list is checked, and kept as it was."
          options={Object.entries(listWords) as [Settings["lists"], string][]}
          {...bind("lists")}
          onChange={(lists) =>
            change({ lists, forces_persist: values.forces_persist && lists !== "none" })
          }
        />
      )}
      {!map && values.lists !== "none" && (
        <Checkbox label="Losses and honours carry to the next battle" {...bind("forces_persist")} />
      )}
      {(map || values.forces_persist) && downgrades && (
        <div class="fields">
          <p class="hint whole">How many units of each division are downgraded after a battle.</p>
          <CountField label="After a win" placeholder="0" {...bind("win_downgrades")} />
          <CountField label="After a draw" placeholder="0" {...bind("draw_downgrades")} />
          <CountField label="After a loss" placeholder="1" {...bind("loss_downgrades")} />
        </div>
      )}
    </Fold>
  );
}

export function SettingsFields(group: Group): JSX.Element {
  const { values, bind, map } = group;
  const chain = values.tie_breaks.map((tieBreak) => tieBreakWords[tieBreak][0]);
  const written = dotted(
    values.house_rules && "House rules",
    values.victory_conditions && "Victory conditions",
  );
  const markdown = "Start a line with - for a list, and put **stars** round bold words.";
  return (
    <div>
      {!map && (
        <Fold title="Format" now={formatWords[values.format][0]}>
          <Segments
            label="Who plays whom"
            hint={formatWords[values.format][1]}
            options={formats.map((format) => [format, formatWords[format][0]])}
            {...bind("format")}
          />
        </Fold>
      )}
      <Dates {...group} />
      <Scoring {...group} />
      <Fold title="Tie-breaks" now={dotted(...chain) || "None"}>
        <TieBreakChain {...bind("tie_breaks")} />
      </Fold>
      <Armies {...group} />
      <Fold title="Your own rules" now={written || "None"}>
        <ProseField label="House rules" hint={markdown} {...bind("house_rules")} />
        <ProseField
          label="Victory conditions"
          hint={`How a battle is won, and how the ${map ? "campaign" : "league"} is.`}
          {...bind("victory_conditions")}
        />
      </Fold>
    </div>
  );
}
