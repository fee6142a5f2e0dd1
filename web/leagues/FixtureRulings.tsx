// The buttons that settle a fixture without a battle. The server says which apply.
import type { JSX } from "preact";
import { SelectField, TextField, type Option } from "../components/fields";
import { faultAt, post } from "../lib/api";
import { DeedButton, ReasonField } from "../components/DeedButton";
import { filled } from "../lib/filled";
import type { Fixture, FixtureAction } from "./types";
import { nameOptions, NOBODY_YET, UNRATED } from "./words";

interface Props {
  fixture: Fixture;
  reload: () => Promise<void>;
}

interface Ruling {
  words: string;
  title: string;
  submit: string;
  consequence: string;
  /** With none, the fixture is reopened. */
  outcome?: "forfeit" | "award" | "diced" | "void";
  /** What to ask about the winner, and the answer that names nobody. */
  asks?: [question: string, nobody: string];
}

const concede: Ruling = {
  words: "Concede",
  title: "Concede this game",
  submit: "Concede it",
  consequence: `Your opponent wins by forfeit. ${UNRATED} Only an organiser can undo it.`,
  outcome: "forfeit",
};

const callOff: Ruling = {
  words: "Call off",
  title: "Call off this challenge",
  submit: "Call it off",
  consequence: "Nobody wins or loses.",
  outcome: "void",
};

const settlements: Ruling[] = [
  {
    words: "Forfeit",
    title: "Record a forfeit",
    submit: "Record the forfeit",
    consequence: `For a player who did not turn up. ${UNRATED}`,
    outcome: "forfeit",
    asks: ["Who wins", "Nobody: both forfeit"],
  },
  {
    words: "Award",
    title: "Award this game",
    submit: "Award it",
    consequence: `You decide the result. ${UNRATED}`,
    outcome: "award",
    asks: ["Who wins", "Nobody: it is a draw"],
  },
  {
    words: "Dice for it",
    title: "Dice for this game",
    submit: "Settle it by dice",
    consequence: `Each player has an even chance. ${UNRATED}`,
    outcome: "diced",
    asks: ["Who won the roll", "Let Adjutant roll now"],
  },
  {
    words: "Void",
    title: "Void this fixture",
    submit: "Void it",
    consequence: "Neither player gets any points. It can be reopened.",
    outcome: "void",
  },
];

const reopen: Ruling = {
  words: "Reopen",
  title: "Reopen this fixture",
  submit: "Reopen it",
  consequence: "Its ruling is taken back, with any points that it gave.",
};

const NOBODY = "nobody";

/** `winner` is for a ruling that does not ask. */
function RulingButton(props: Props & { ruling: Ruling; winner?: string }): JSX.Element {
  const { fixture, reload, ruling } = props;
  const { outcome, asks, consequence, ...words } = ruling;
  const path = `/fixtures/${fixture.id}`;

  async function send({ winner, reason }: { winner: string; reason: string }): Promise<unknown> {
    if (!outcome) return post(`${path}/reopen`, { reason });
    if (asks && !winner) throw faultAt("/winner", "Choose one.");
    return post(
      `${path}/settle`,
      filled({ outcome, reason, winner: winner === NOBODY ? "" : winner }),
    );
  }

  const options: Option<string>[] = [NOBODY_YET, ...nameOptions(fixture.players)];
  return (
    <DeedButton
      {...words}
      subject={fixture.id}
      initial={{ winner: props.winner ?? "", reason: "" }}
      send={send}
      reload={reload}
    >
      {({ bind }) => (
        <>
          <p>{consequence}</p>
          {asks && (
            <SelectField
              label={asks[0]}
              options={[...options, [NOBODY, asks[1]]]}
              {...bind("winner")}
            />
          )}
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}

function PostponeButton({ fixture, reload }: Props): JSX.Element {
  return (
    <DeedButton
      words="Postpone"
      title="Postpone this game"
      submit="Postpone it"
      subject={fixture.id}
      initial={{ due_on: fixture.due_on ?? "", reason: "" }}
      send={(values) => post(`/fixtures/${fixture.id}/postpone`, filled(values))}
      reload={reload}
    >
      {({ bind }) => (
        <>
          <TextField label="New last day" type="date" {...bind("due_on")} />
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}

export function FixtureRulings({
  actions,
  me,
  ...props
}: Props & { actions: FixtureAction[]; me: string | null }): JSX.Element {
  const opponent = props.fixture.players.find(({ player }) => player !== me)?.player;
  return (
    <div class="buttons">
      {actions.includes("postpone") && <PostponeButton {...props} />}
      {actions.includes("concede") && (
        <RulingButton {...props} ruling={concede} winner={opponent} />
      )}
      {actions.includes("call_off") && <RulingButton {...props} ruling={callOff} />}
      {actions.includes("settle") &&
        settlements.map((ruling) => <RulingButton key={ruling.words} {...props} ruling={ruling} />)}
      {actions.includes("reopen") && <RulingButton {...props} ruling={reopen} />}
    </div>
  );
}
