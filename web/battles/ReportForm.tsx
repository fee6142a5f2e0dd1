import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, ProseField, SelectField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { Icon } from "../components/Icon";
import { changedAt, without } from "../lib/lists";
import { gameName } from "../lib/session";
import { valuesOf, type Draft } from "../lib/useDraft";
import { isOnMap, type Choices } from "./choices";
import { newSide, withResult, type ReportDraft, type SideDraft } from "./draft";
import { EngagementOffers } from "./EngagementOffers";
import { GameField } from "./GameField";
import { PhotoField } from "./photos/PhotoPicker";
import { forgetPhotos } from "./photos/unsent";
import { SideFields } from "./SideFields";
import { useNewGuest } from "./useNewGuest";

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
  const { sides, fixture, engagement, photos = [] } = values;
  const arranged = !!(fixture ?? engagement);
  const leagues = choices.leagues.filter(
    ({ id, closed_at }) => !closed_at || id === values.campaign || id === choices.battle?.campaign,
  );
  const [addGuest, guestDialog] = useNewGuest(choices, reloadChoices);
  const [hadStory] = useState(!!((!engagement && values.title) || values.scenario || values.story));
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
        {!arranged && (
          <div class="card fields wide">
            {leagues.length > 0 && (
              <SelectField
                label={leagues.some(({ kind }) => kind === "map") ? "League or campaign" : "League"}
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
        {!arranged && !choices.battle && isOnMap(choices, values.campaign) && (
          <EngagementOffers choices={choices} campaign={values.campaign} />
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
              addGuest={addGuest}
              onResult={(result) => setSides(withResult(sides, index, result))}
              onRemove={
                sides.length > 2 && !arranged ? () => setSides(without(sides, index)) : undefined
              }
            />
          ))}
        </div>
        {!arranged && (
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
        {engagement && <div class="card fixture-day">{playedOn}</div>}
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
            {engagement
              ? "Change its title, or tell its story"
              : "Give it a title, a scenario and a story"}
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
      {guestDialog}
    </>
  );
}
