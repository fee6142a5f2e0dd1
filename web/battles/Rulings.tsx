// The buttons that confirm, dispute, void and restore a battle. The server says which apply.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { ProseField, SelectField } from "../components/fields";
import { Form } from "../components/Form";
import { getAll, hasCode, post, Problem, type Tagged } from "../lib/api";
import type { ArmySummary, Battle, Schemas } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { armyOptions } from "./draft";
import { noReason, RulingPreview } from "./Preview";

export type BattleAction = Schemas["BattleActions"]["actions"][number];

interface Props {
  battle: Tagged<Battle>;
  actions: BattleAction[];
  me: string | null;
  /** Its armies are then the counters', and nobody brings another. */
  onMap?: boolean;
  reload: () => Promise<void>;
}

const rulings = {
  dispute: ["Dispute", "What is wrong with it?", "It will not count until it is settled."],
  void: ["Void", "Why?", "It will count for nothing and leave the lists, but it can be restored."],
  restore: ["Restore", "Why?", "It goes back to how it stood before it was voided."],
} as const;
type Ruling = keyof typeof rulings;

async function rule({ battle, reload }: Props, action: BattleAction, body: unknown): Promise<void> {
  try {
    await post(`/battles/${battle.body.id}/${action}`, body, { ifMatch: battle.etag });
  } catch (thrown) {
    if (!hasCode(thrown, "stale")) throw thrown;
    throw new Problem(
      412,
      thrown.code,
      "This battle has just changed. Read it again before you answer.",
    );
  } finally {
    await reload();
  }
}

function RulingDialog(props: Props & { ruling: Ruling; onClose: () => void }): JSX.Element {
  const { ruling, onClose } = props;
  const [verb, question, consequence] = rulings[ruling];
  const draft = useDraft(`${ruling}:${props.battle.body.id}`, { reason: "" });

  const previewed = ruling !== "dispute";
  const battle = props.battle.body;

  async function send(): Promise<void> {
    if (previewed && !draft.values.reason.trim()) throw noReason();
    await rule(props, ruling, draft.values);
    draft.discard();
    onClose();
  }

  return (
    <Dialog title={`${verb} this battle`} browsing={previewed} onClose={onClose}>
      <Form submit={`${verb} it`} onSubmit={send} onCancel={onClose} draft={draft}>
        <p>{consequence}</p>
        {previewed && <RulingPreview battle={battle} action={ruling} />}
        <ProseField
          label={question}
          hint={`${previewed ? "" : "Optional. "}The club's members can read it.`}
          {...draft.bind("reason")}
        />
      </Form>
    </Dialog>
  );
}

export function ConfirmForm(props: Props): JSX.Element {
  const battle = props.battle.body;
  const mine = battle.sides
    .flatMap((side) => side.participants)
    .find(({ player }) => player === props.me);
  const lacksList = !!mine && !mine.army && !props.onMap;
  const armies = useLoad(battle.id, async () =>
    lacksList ? getAll<ArmySummary>("/armies") : [],
  ).value;
  const options = armyOptions(armies ?? [], battle.game);
  const [army, setArmy] = useState("");

  return (
    <Form
      submit={
        battle.status !== "disputed"
          ? "Confirm the result"
          : mine
            ? "Drop the dispute"
            : "Rule that it stands"
      }
      onSubmit={() => rule(props, "confirm", army ? { army } : {})}
    >
      {lacksList && options.length > 1 && (
        <SelectField
          label="Your army"
          hint="Optional. Its list is kept with the battle, for all who can see the club."
          name="army"
          value={army}
          onChange={setArmy}
          options={options}
        />
      )}
    </Form>
  );
}

export function RulingButtons(props: Props): JSX.Element {
  const [ruling, setRuling] = useState<Ruling>();
  const { actions, battle } = props;
  const button = (action: Ruling): JSX.Element | false =>
    actions.includes(action) && (
      <button type="button" class="button" onClick={() => setRuling(action)}>
        {rulings[action][0]}
      </button>
    );
  return (
    <div class="buttons">
      {button("dispute")}
      {actions.includes("correct") && (
        <a class="button" href={`/battles/${battle.body.id}/correct`}>
          {battle.body.status === "open" ? "Enter the result" : "Correct it"}
        </a>
      )}
      {button("void")}
      {button("restore")}
      {ruling && <RulingDialog {...props} ruling={ruling} onClose={() => setRuling(undefined)} />}
    </div>
  );
}
