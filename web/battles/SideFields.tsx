import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Counter, sideClass } from "../components/Counter";
import { Checkbox, Segments, TextField } from "../components/fields";
import { Icon } from "../components/Icon";
import { LossFields } from "../forces/LossFields";
import { capital, dotted, listed } from "../lib/format";
import { without } from "../lib/lists";
import { isGame } from "../lib/session";
import type { Values } from "../lib/useDraft";
import { commanderNames, Commanders, participantForms } from "./Commanders";
import { engagedUnitsOf } from "./contact";
import { entrantOf, newParticipant, type SideDraft } from "./draft";
import { inkOf, sideOnMap } from "./mapSides";
import {
  leagueList,
  nameOf,
  ParticipantFields,
  StandInField,
  type Shared,
} from "./ParticipantFields";
import { resultOptions } from "./words";

interface Props extends Shared {
  index: number;
  form: Values<SideDraft>;
  onResult: (result: string) => void;
  onRemove?: () => void;
}

/** What most reports leave alone. */
function SideDetails(props: Props): JSX.Element {
  const { choices, report, form } = props;
  const { participants, voluntary_retreat = false } = form.values;
  const [open, setOpen] = useState(
    voluntary_retreat || participants.some((one) => one.stands_in_for),
  );
  const mayRetreat =
    !report.unfought && (voluntary_retreat || isGame(report.game, "field-of-battle"));
  const topics = [
    report.fixture && "faction",
    report.engagement && "players",
    "stand-in",
    mayRetreat && "retreat",
  ];
  const summary = listed(topics.filter((topic): topic is string => !!topic));
  return (
    <details class="more" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="down" />
        {capital(summary)}
      </summary>
      {report.engagement && <Commanders {...props} />}
      {!report.engagement &&
        participantForms(props).map((one, place) => (
          <div key={place} class="stack tight">
            {participants.length > 1 && <h3>{nameOf(choices, one.values.player)}</h3>}
            {report.fixture && <ParticipantFields {...props} form={one} />}
            <StandInField {...props} form={one} />
          </div>
        ))}
      {mayRetreat && (
        <Checkbox
          label="Quit the field by choice"
          value={voluntary_retreat}
          onChange={(value) => form.change({ voluntary_retreat: value })}
        />
      )}
    </details>
  );
}

function Losses(props: Props): JSX.Element {
  const { choices, report } = props;
  const forms = participantForms(props);
  const league = choices.leagues.find(({ id }) => id === report.campaign);
  const contact = choices.contact?.campaign.id === report.campaign ? choices.contact : undefined;
  return (
    <>
      {forms.map(({ values, bind }, place) => (
        <div
          key={place}
          class="whose-losses"
          data-name={forms.length > 1 ? nameOf(choices, entrantOf(values)) : undefined}
        >
          <LossFields
            {...bind("losses")}
            league={league?.settings.lists === "none" ? undefined : league?.id}
            player={entrantOf(values)}
            army={values.army || undefined}
            battle={choices.battle?.id}
            onMap={league?.kind === "map"}
            engaged={contact && engagedUnitsOf(contact, entrantOf(values))}
          />
        </div>
      ))}
    </>
  );
}

function Players(props: Props): JSX.Element {
  const { participants } = props.form.values;
  return (
    <>
      {participantForms(props).map((one, place) => (
        <div key={place} class="participant">
          <ParticipantFields {...props} form={one} />
          {participants.length > 1 && (
            <button
              type="button"
              class="button quiet"
              onClick={() => props.form.change({ participants: without(participants, place) })}
            >
              Remove this player
            </button>
          )}
        </div>
      ))}
    </>
  );
}

export function SideFields(props: Props): JSX.Element {
  const { index, form, choices, report, onResult, onRemove } = props;
  const { participants, name } = form.values;
  const { contact } = choices;
  const briefing = contact?.campaign.id === report.campaign ? contact.briefing : undefined;
  const onMap =
    briefing &&
    (briefing.sides.find((side) => side.name === name) ?? sideOnMap(briefing, participants));
  const title = name ?? onMap?.name ?? `Side ${index + 1}`;
  const seated = report.fixture ? participants[0] : undefined;
  const arranged = !!seated || !!report.engagement;
  const brought =
    seated &&
    dotted(
      !!seated.stands_in_for && `Played by ${nameOf(choices, seated.player)}`,
      seated.faction,
      leagueList(props, seated),
    );
  return (
    <div
      class={`card side-card stack tight ${sideClass(index)}`}
      style={inkOf(index, onMap)}
      role="group"
      aria-label={title}
    >
      <div class="side-card-head">
        <Counter side={index} />
        <h2>{seated ? nameOf(choices, entrantOf(seated)) : title}</h2>
        {onRemove && (
          <button type="button" class="button quiet" onClick={onRemove}>
            Remove side
          </button>
        )}
      </div>
      {!arranged && <Players {...props} />}
      {report.engagement && <p>{dotted(...commanderNames(props))}</p>}
      {brought && <small>{brought}</small>}
      {!report.unfought && (
        <div class="outcome">
          <Segments
            label="Result"
            options={resultOptions}
            {...form.bind("result")}
            onChange={onResult}
          />
          <TextField label="Score" inputMode="decimal" {...form.bind("score")} />
        </div>
      )}
      {!report.unfought && <Losses {...props} />}
      <SideDetails {...props} />
      {!arranged && (
        <button
          type="button"
          class="button quiet"
          onClick={() => form.change({ participants: [...participants, newParticipant()] })}
        >
          <Icon name="plus" />
          Add an ally
        </button>
      )}
    </div>
  );
}
