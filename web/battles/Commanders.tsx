// Who fought for one side of an engagement. The sheet has filled it in, so it is seldom touched.
import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { changedAt, without } from "../lib/lists";
import { valuesOf, type Values } from "../lib/useDraft";
import { entrantOf, newParticipant, type ParticipantDraft, type SideDraft } from "./draft";
import { nameOf, PlayerField, StandInField, type Shared } from "./ParticipantFields";

type Props = Shared & { index: number; form: Values<SideDraft> };

export function participantForms({ index, form }: Props): Values<ParticipantDraft>[] {
  const { participants } = form.values;
  return participants.map((participant, place) =>
    valuesOf(
      participant,
      (changes) => form.change({ participants: changedAt(participants, place, changes) }),
      `sides/${index}/participants/${place}/`,
    ),
  );
}

export function commanderNames({ choices, form }: Props): string[] {
  return form.values.participants.map(({ player, stands_in_for }) => {
    const name = nameOf(choices, player) || "Nobody chosen";
    return stands_in_for ? `${name}, for ${nameOf(choices, stands_in_for)}` : name;
  });
}

export function Commanders(props: Props): JSX.Element {
  const { participants } = props.form.values;
  const seat = (next: ParticipantDraft[]): void => props.form.change({ participants: next });
  return (
    <div class="stack tight">
      {participantForms(props).map(({ values, bind, change }, place) => (
        <div key={place} class="participant stack tight">
          <PlayerField
            {...props}
            label="Commander"
            nobody="Choose…"
            name={values.stands_in_for ? bind("stands_in_for").name : bind("player").name}
            value={entrantOf(values)}
            onChange={(player) => change({ player, stands_in_for: "", losses: undefined })}
          />
          {values.player && <StandInField {...props} form={{ values, bind, change }} />}
          {participants.length > 1 && (
            <button
              type="button"
              class="button quiet"
              onClick={() => seat(without(participants, place))}
            >
              Remove this player
            </button>
          )}
        </div>
      ))}
      <button
        type="button"
        class="button quiet"
        onClick={() => seat([...participants, newParticipant()])}
      >
        <Icon name="plus" />
        Add an ally
      </button>
    </div>
  );
}
