// Opens the table for an engagement on a campaign's map.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import type { Choices } from "../battles/choices";
import { Commanders } from "../battles/Commanders";
import { getContact, type Contact } from "../battles/contact";
import { reportOf } from "../battles/draft";
import { engagementDraft } from "../battles/firstDraft";
import { useNewGuest } from "../battles/useNewGuest";
import { Form } from "../components/Form";
import { Stamp } from "../components/Notice";
import { asProblem } from "../lib/api";
import { dotted } from "../lib/format";
import { changedAt } from "../lib/lists";
import type { Battle } from "../lib/types";
import { useDraft, valuesOf } from "../lib/useDraft";
import { engagementName } from "../map/engagements/sheet";

interface Props {
  choices: Choices;
  contact: Contact;
  reloadChoices: () => Promise<void>;
}

export function EngagementForm({ choices, contact, reloadChoices }: Props): JSX.Element {
  const { campaign, sheet } = contact;
  const { route } = useLocation();
  const [addGuest, guestDialog] = useNewGuest(choices, reloadChoices);
  const draft = useDraft(`/engagements/${sheet.id}/play`, {
    ...engagementDraft(choices, contact),
    unfought: true,
  });
  const { values: report, change } = draft;

  async function open(): Promise<void> {
    const goTo = (battle: string): void => route(`/battles/${battle}/table`, true);
    const body = reportOf(report, choices.club);
    try {
      goTo((await draft.create<Battle>(`/clubs/${choices.club.id}/battles`, body)).id);
    } catch (thrown) {
      // The opponent has got there first.
      const taken = asProblem(thrown).code === "engagement_taken";
      const theirs = taken && (await getContact(campaign.id, sheet.id)).sheet.battle;
      if (!theirs) throw thrown;
      draft.discard();
      goTo(theirs);
    }
  }

  return (
    <>
      <Form submit="Open the table" onSubmit={open}>
        <div>
          <h2>{engagementName(sheet)}</h2>
          <small>{dotted(campaign.name, report.game)}</small>
        </div>
        {report.sides.map((side, index) => (
          <div key={side.name} class="card stack tight" role="group" aria-label={side.name}>
            <div class="buttons spread">
              <h3>{side.name}</h3>
              <Stamp>{side.name === sheet.defender ? "Defender" : "Attacker"}</Stamp>
            </div>
            <Commanders
              {...{ choices, report, addGuest, index }}
              form={valuesOf(side, (some) =>
                change({ sides: changedAt(report.sides, index, some) }),
              )}
            />
          </div>
        ))}
      </Form>
      {guestDialog}
    </>
  );
}
