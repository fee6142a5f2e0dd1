import type { JSX } from "preact";
import { Dialog } from "../../components/Dialog";
import { ProseField } from "../../components/fields";
import { Form } from "../../components/Form";
import { asProblem, Problem } from "../../lib/api";
import { listed } from "../../lib/format";
import type { Briefing } from "../types";
import type { Line } from "./ruling";
import type { PlacingDraft } from "./usePlacingDraft";

/** The refusal, after the change that it is about if it names one. */
export function refusalWords(problem: Problem, lines: Line[]): string {
  const at = `${problem.faults[0]?.pointer ?? ""}/`;
  const line = lines.find(({ pointer }) => at.startsWith(`${pointer}/`));
  return line ? `${line.says}. ${problem.reason}` : problem.reason;
}

function readerWords(sides: string[]): string {
  if (!sides.length) return "Any side that is told of a change will read it.";
  const advice = sides.length > 1 ? " To keep a secret from one, make separate rulings." : "";
  return `${listed(sides)} will read all of it, as will any other side that is told of a change.${advice}`;
}

interface Props {
  briefing: Briefing;
  draft: PlacingDraft;
  onMade: () => void;
  onClose: () => void;
}

export function RulingDialog({ briefing, draft, onMade, onClose }: Props): JSX.Element {
  async function rule(): Promise<void> {
    try {
      await draft.save();
      onMade();
    } catch (thrown) {
      const problem = asProblem(thrown);
      if (problem.faults[0]?.pointer === "/reason") throw problem;
      throw new Problem(problem.status, problem.code, refusalWords(problem, draft.lines));
    }
  }
  return (
    <Dialog title="Make the ruling" onClose={onClose}>
      <Form submit="Make the ruling" onSubmit={rule} onCancel={onClose}>
        <ul class="ruling-lines" aria-label="Changes">
          {draft.lines.map(({ says, pointer }) => (
            <li key={pointer}>{says}</li>
          ))}
        </ul>
        <ProseField
          label="Reason"
          hint={
            briefing.umpire_sees && !briefing.side
              ? readerWords(draft.readers())
              : "It goes in the club’s log for all to see, so give no secret away."
          }
          {...draft.reason}
        />
      </Form>
    </Dialog>
  );
}
