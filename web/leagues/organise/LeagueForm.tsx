import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { GameField } from "../../battles/GameField";
import { backTo } from "../../clubs/ClubFrame";
import { ProseField, TextField } from "../../components/fields";
import { Form } from "../../components/Form";
import { LoadedPage } from "../../components/Loaded";
import { Page } from "../../components/Page";
import { call, get, withQuery, type Tagged } from "../../lib/api";
import { gameName, session } from "../../lib/session";
import type { Campaign, Club } from "../../lib/types";
import { useDraft, valuesOf } from "../../lib/useDraft";
import { useLoad } from "../../lib/useLoad";
import { periodOf } from "../../map/campaign/period";
import { filled } from "../../lib/filled";
import { asTyped, SettingsFields, USUAL_SETTINGS, type TypedSettings } from "./SettingsFields";
import { homeOf, ToTheMap } from "../ToTheMap";
import { settingsOf } from "../types";
import { hasDowngrades } from "../words";

const WORDS = {
  league: { start: "Start the league", name: "League name", notes: "above the table" },
  map: { start: "Create the campaign", name: "Campaign name", notes: "on the briefing" },
};

interface Props {
  kind: Campaign["kind"];
  path: string;
  existing?: Tagged<Campaign>;
}

/** Makes or edits a league, or a map campaign. */
export function LeagueForm({ kind, path, existing }: Props): JSX.Element {
  const words = WORDS[kind];
  const { route } = useLocation();
  const league = existing?.body;
  const draft = useDraft(
    `${kind}:${path}`,
    {
      name: league?.name ?? "",
      game: gameName(league?.game ?? session().rulesets[0]?.id ?? ""),
      description: league?.description ?? "",
      kind,
      settings: league ? asTyped(settingsOf(league)) : USUAL_SETTINGS,
    },
    existing?.etag,
  );
  const { settings, game } = draft.values;
  const changeSettings = (changes: Partial<TypedSettings>): void =>
    draft.change({ settings: { ...settings, ...changes } });

  async function save(): Promise<void> {
    const body = { ...draft.values, settings: filled(settings) };
    const period = kind === "map" ? periodOf(game) : undefined;
    const saved = await (league
      ? draft.update<Campaign>(path, body)
      : draft.create<Campaign>(withQuery(path, { period }), body));
    route(homeOf(saved) + (kind === "map" && !league ? "/umpire" : ""), true);
  }

  return (
    <div class="card">
      <Form submit={league ? "Save" : words.start} onSubmit={save} draft={draft}>
        <TextField label={words.name} {...draft.bind("name")} />
        <GameField {...draft.bind("game")} />
        <ProseField
          label="Notes for the players"
          hint={`Optional. They are shown ${words.notes}.`}
          {...draft.bind("description")}
        />
        <SettingsFields
          {...valuesOf(settings, changeSettings, "settings/")}
          map={kind === "map"}
          downgrades={hasDowngrades(game)}
        />
      </Form>
    </div>
  );
}

interface StartProps {
  /** The club's. */
  id: string;
  kind: Campaign["kind"];
  title: string;
  about: string;
}

export function StartPage({ id, kind, title, about }: StartProps): JSX.Element {
  const load = useLoad(id, () => get<Club>(`/clubs/${id}`));
  return (
    <LoadedPage from={load}>
      {(club) => (
        <Page title={title} about={about} back={backTo(club)} narrow>
          <LeagueForm kind={kind} path={`/clubs/${club.id}/campaigns`} />
        </Page>
      )}
    </LoadedPage>
  );
}

export function NewLeaguePage({ id }: { id: string }): JSX.Element {
  return (
    <StartPage
      id={id}
      kind="league"
      title="Start a league"
      about="A name and a game are enough. The rest can be changed later."
    />
  );
}

export function EditLeaguePage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () => call<Campaign>("GET", `/campaigns/${id}`));
  return (
    <LoadedPage from={load}>
      {(league) =>
        league.body.kind === "map" ? (
          <ToTheMap />
        ) : (
          <Page
            title="Edit the league"
            about="A change to the scoring applies to past games too."
            back={{ href: `/leagues/${id}`, label: league.body.name }}
            narrow
          >
            <LeagueForm kind="league" path={`/campaigns/${league.body.id}`} existing={league} />
          </Page>
        )
      }
    </LoadedPage>
  );
}
