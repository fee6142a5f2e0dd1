import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GuestDialog } from "../clubs/GuestDialog";
import { Checkbox, ProseField, SelectField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { Icon } from "../components/Icon";
import { changedAt, without } from "../lib/lists";
import { gameName } from "../lib/session";
import { valuesOf, type Draft } from "../lib/useDraft";
import type { Choices } from "./choices";
import { newSide, withResult, type ReportDraft, type SideDraft } from "./draft";
import { GameField } from "./GameField";
import { PhotoField } from "./photos/PhotoPicker";
import { forgetPhotos } from "./photos/unsent";
import { SideFields } from "./SideFields";

interface Props {
  choices: Choices;
  reloadChoices: () => Promise<void>;
  draft: Draft<ReportDraft>;
  /** Its photos that something else holds too. */
  sharedPhotos?: string[];
  submit: string;
  onSubmit: () => Promise<void>;
}

export function ReportForm({
  choices,
  reloadChoices,
  draft,
  sharedPhotos = [],
  submit,
  onSubmit,
}: Props): JSX.Element {
  const { values, bind, change } = draft;
  const { sides, fixture, photos = [] } = values;
  const leagues = choices.leagues.filter(
    ({ id, closed_at }) => !closed_at || id === values.campaign || id === choices.battle?.campaign,
  );
  const [guestWanted, setGuestWanted] = useState<{ seat: (player: string) => void }>();
  const [hadStory] = useState(!!(values.title || values.scenario || values.story));
  const setSides = (next: SideDraft[]): void => change({ sides: next });

  /** An army belongs to one game, so it cannot follow the report into another. */
  function setGame(game: string, campaign: string): void {
    const unarmed = sides.map((side) => ({
      ...side,
      participants: side.participants.map((participant) => ({
        ...participant,
        army: "",
        losses: undefined,
      })),
    }));
    change({ game, campaign, sides: game === values.game || choices.battle ? sides : unarmed });
  }

  function chooseLeague(campaign: string): void {
    const league = choices.leagues.find(({ id }) => id === campaign);
    setGame(league ? gameName(league.game) : values.game, campaign);
  }

  function discard(): void {
    void forgetPhotos(photos.filter((id) => !sharedPhotos.includes(id)));
    draft.discard();
  }

  const playedOn = <TextField label="Played on" type="date" {...bind("played_on")} />;
  return (
    <>
      <Form submit={submit} onSubmit={onSubmit} draft={{ restored: draft.restored, discard }}>
        {!fixture && (
          <div class="card fields wide">
            {leagues.length > 0 && (
              <SelectField
                label="League"
                options={[
                  ["", "None: a friendly game"],
                  ...leagues.map(({ id, name }) => [id, name] as const),
                ]}
                {...bind("campaign")}
                onChange={chooseLeague}
              />
            )}
            {!values.campaign && (
              <GameField
                played={choices.recent.map(({ game }) => game)}
                {...bind("game")}
                onChange={(game) => setGame(game, "")}
              />
            )}
            {playedOn}
          </div>
        )}
        <div class="sides">
          {sides.map((side, index) => (
            <SideFields
              key={index}
              index={index}
              form={valuesOf(
                side,
                (changes) => setSides(changedAt(sides, index, changes)),
                `sides/${index}/`,
              )}
              choices={choices}
              report={values}
              addGuest={(seat) => setGuestWanted({ seat })}
              onResult={(result) => setSides(withResult(sides, index, result))}
              onRemove={sides.length > 2 ? () => setSides(without(sides, index)) : undefined}
            />
          ))}
        </div>
        {!fixture && (
          <div class="buttons spread">
            <button
              type="button"
              class="button quiet"
              onClick={() => setSides([...sides, newSide()])}
            >
              <Icon name="plus" />
              Add a side
            </button>
            <Checkbox label="No result yet" {...bind("unfought")} />
          </div>
        )}
        {fixture && (
          <div class="card fixture-day">
            {playedOn}
            <button
              type="button"
              class="button quiet"
              onClick={() => change({ fixture: undefined })}
            >
              Other players or league
            </button>
          </div>
        )}
        <details class="card more" open={hadStory}>
          <summary>
            <Icon name="down" />
            Give it a title, a scenario and a story
          </summary>
          <div class="stack tight">
            <TextField label="Title" {...bind("title")} />
            <TextField
              label="Scenario"
              suggestions={[...new Set(choices.recent.flatMap(({ scenario }) => scenario ?? []))]}
              {...bind("scenario")}
            />
            <ProseField
              label="Story"
              hint="It takes Markdown: **bold**, *italic*, # headings, - lists and [links](https://…)."
              {...bind("story")}
            />
          </div>
        </details>
        {!choices.battle && (
          <PhotoField value={photos} onChange={(ids) => change({ photos: ids })} />
        )}
        {choices.battle && choices.battle.status !== "open" && (
          <div class="card">
            <TextField
              label="What changed, and why"
              hint="It goes in the battle's history."
              {...bind("reason")}
            />
          </div>
        )}
      </Form>
      {guestWanted && (
        <GuestDialog
          club={choices.club}
          players={choices.players}
          onAdded={(guest) => reloadChoices().then(() => guestWanted.seat(guest.id))}
          onClose={() => setGuestWanted(undefined)}
        />
      )}
    </>
  );
}
