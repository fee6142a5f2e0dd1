// A new report, from its form to the server or the outbox.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../lib/api";
import { listed } from "../lib/format";
import type { Battle } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import type { Choices } from "./choices";
import { reportOf, type ReportDraft } from "./draft";
import { MatchDialog } from "./MatchDialog";
import { removeParcel, type Parcel } from "./outbox/parcels";
import { Matched, matchesOf, sendOrKeep, sendPhotosTo, type Match } from "./outbox/sending";
import { nameOf } from "./ParticipantFields";
import { ReportForm } from "./ReportForm";
import { battleName, meetingOf } from "./words";

interface Props {
  choices: Choices;
  reloadChoices: () => Promise<void>;
  draftName: string;
  initial: ReportDraft;
  /** The parcel that it was opened from, which stays until something takes its place. */
  unsent?: Parcel;
  onKept: (key: string) => void;
}

function nameFor({ title, sides }: ReportDraft, choices: Choices): string {
  const names = sides.map((side) => side.participants.map(({ player }) => nameOf(choices, player)));
  return title.trim() || meetingOf(names.map(listed));
}

const faultsFixture = (thrown: unknown): thrown is Problem =>
  thrown instanceof Problem && thrown.faults.some(({ pointer }) => pointer === "/fixture");

export function NewReport(props: Props): JSX.Element {
  const { choices, unsent } = props;
  const { route } = useLocation();
  const draft = useDraft(props.draftName, props.initial);
  const [question, setQuestion] = useState<{ mine: ReportDraft; matches: Match[] }>();
  const [held] = useState(unsent?.matched && !draft.restored ? unsent.report : undefined);
  useEffect(() => {
    if (!held) return;
    matchesOf(held).then(
      (matches) => matches.length && setQuestion({ mine: held.values, matches }),
      () => undefined, // sending the report asks again
    );
  }, [held]);

  /** `others` are the battles that its player has said it is not. */
  async function send(values: ReportDraft, others: Match[] = []): Promise<void> {
    const body = reportOf(values, choices.club);
    if (others.some(({ battle }) => battle.fixture === values.fixture)) body.fixture = null;
    const report = { club: choices.club.id, body, values, distinct: others.length > 0 };
    try {
      const { key, battle } = await draft.createBy(async (key, onKept) => ({
        key,
        battle: await sendOrKeep({ key, name: nameFor(values, choices), report, onKept }),
      }));
      if (unsent) await removeParcel(unsent.key);
      if (battle) route(`/battles/${battle}`, true);
      else props.onKept(key);
    } catch (thrown) {
      if (faultsFixture(thrown)) {
        // The form then shows its players, and the server finds whichever fixture they now have.
        draft.change({ fixture: undefined });
        throw new Problem(
          422,
          thrown.code,
          `${thrown.reason} Check who played, and send it again.`,
        );
      }
      if (!(thrown instanceof Matched)) throw thrown;
      setQuestion({ mine: values, matches: thrown.matches });
    }
  }

  async function finishAs(battle: Battle): Promise<void> {
    await sendPhotosTo(battle.id, battleName(battle), draft.values.photos ?? []);
    if (unsent) await removeParcel(unsent.key);
    draft.discard();
    route(`/battles/${battle.id}`, true);
  }

  return (
    <>
      <ReportForm
        choices={choices}
        reloadChoices={props.reloadChoices}
        draft={draft}
        sharedPhotos={unsent?.photos}
        submit="Send the report"
        onSubmit={() => send(draft.values)}
      />
      {question && (
        <MatchDialog
          {...question}
          choices={choices}
          onSame={finishAs}
          onDistinct={() => send(question.mine, question.matches)}
          onClose={() => setQuestion(undefined)}
        />
      )}
    </>
  );
}
