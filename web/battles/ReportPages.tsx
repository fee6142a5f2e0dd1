import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { backTo } from "../clubs/ClubFrame";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Page } from "../components/Page";
import { call, get, getAll } from "../lib/api";
import { todayIn } from "../lib/format";
import { gameName, session } from "../lib/session";
import type { ArmySummary, Battle, Campaign, Club, PageOf, Player } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { draftOf, newSide, reportOf, type ReportDraft } from "./draft";
import { ReportForm, type ReportChoices } from "./ReportForm";
import { battleName } from "./words";

async function loadChoices(id: string): Promise<ReportChoices> {
  const [club, players, leagues, armies, recent] = await Promise.all([
    get<Club>(`/clubs/${id}`),
    getAll<Player>(`/clubs/${id}/players`),
    getAll<Campaign>(`/clubs/${id}/campaigns`),
    getAll<ArmySummary>("/armies"),
    get<PageOf<Battle>>(`/battles?club=${id}&limit=30`).catch(() => ({ items: [] })),
  ]);
  return { club, players, leagues, armies, recent: recent.items };
}

interface Props {
  choices: ReportChoices;
  reloadChoices: () => Promise<void>;
}

/** It starts in the league that was asked for, or else where this player last fought. */
function firstDraft({ club, leagues, recent }: ReportChoices, asked?: string): ReportDraft {
  const last = recent.find(({ sides }) =>
    sides.some((side) => side.participants.some(({ player }) => player === club.player)),
  );
  const wanted = asked ?? (last ? last.campaign : leagues[0]?.id);
  const league = leagues.find(({ id }) => id === wanted);
  return {
    campaign: league?.id ?? "",
    game: gameName(league?.game ?? last?.game ?? session().rulesets[0]?.id ?? ""),
    played_on: todayIn(club.time_zone),
    title: "",
    scenario: "",
    story: "",
    reason: "",
    unfought: false,
    sides: [newSide(club.player ?? ""), newSide()],
  };
}

function NewReport(props: Props): JSX.Element {
  const { route, query } = useLocation();
  const path = `/clubs/${props.choices.club.id}/battles`;
  const draft = useDraft(`${path}:${query.league ?? ""}`, firstDraft(props.choices, query.league));

  async function send(): Promise<void> {
    route(
      `/battles/${(await draft.create<Battle>(path, reportOf(draft.values, props.choices.club))).id}`,
      true,
    );
  }
  return <ReportForm {...props} draft={draft} submit="Send the report" onSubmit={send} />;
}

export function ReportPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () => loadChoices(id));
  return (
    <LoadedPage from={load}>
      {(choices) => (
        <Page title="Report a battle" back={backTo(choices.club)}>
          {choices.club.role ? (
            <NewReport choices={choices} reloadChoices={load.reload} />
          ) : (
            <Notice>Only the club's members can report its battles.</Notice>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}

function Correction({
  battle,
  etag,
  ...props
}: Props & { battle: Battle; etag: string }): JSX.Element {
  const { route } = useLocation();
  const path = `/battles/${battle.id}`;
  const draft = useDraft(path, draftOf(battle), etag);

  async function send(): Promise<void> {
    // Sending the same report again would only take a result out of the table.
    const unchanged =
      JSON.stringify({ ...draft.values, reason: "" }) === JSON.stringify(draftOf(battle));
    if (unchanged && battle.status === "confirmed") draft.discard();
    else await draft.update(path, reportOf(draft.values, props.choices.club));
    route(path, true);
  }
  const submit = battle.status === "open" ? "Send the report" : "Save the correction";
  return <ReportForm {...props} draft={draft} submit={submit} onSubmit={send} />;
}

export function CorrectPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const { body: battle, etag } = await call<Battle>("GET", `/battles/${id}`);
    return { battle, etag, choices: { ...(await loadChoices(battle.club)), battle } };
  });
  return (
    <LoadedPage from={load}>
      {(loaded) => (
        <Page
          title={loaded.battle.status === "open" ? "Enter the result" : "Correct the report"}
          about="If you played in it, your opponent will be asked to confirm."
          back={{ href: `/battles/${id}`, label: battleName(loaded.battle) }}
        >
          <Correction {...loaded} reloadChoices={load.reload} />
        </Page>
      )}
    </LoadedPage>
  );
}
