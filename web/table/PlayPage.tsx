// Opens a battle and leads to its table. If the two players have one already, it leads there.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect } from "preact/hooks";
import { loadChoices, type Choices, type Fixture } from "../battles/choices";
import { getContact } from "../battles/contact";
import { armyOptions } from "../battles/draft";
import { firstDraft } from "../battles/firstDraft";
import { GameField } from "../battles/GameField";
import { battleName, fixturePlace } from "../battles/words";
import { backTo } from "../clubs/ClubFrame";
import { SelectField, type Option } from "../components/fields";
import { Form } from "../components/Form";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { fixtureName } from "../leagues/words";
import { asProblem, faultAt, get, put, withQuery } from "../lib/api";
import { dotted, formatDay, todayIn } from "../lib/format";
import { gameName } from "../lib/session";
import type { Battle, Club, PageOf } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { engagementName, formPath, whoFights } from "../map/engagements/sheet";
import { EngagementForm } from "./EngagementForm";

const MOST_OPEN = 10;

const tableOf = (battle: string): string => `/battles/${battle}/table`;
const getFixture = (id: string): Promise<Fixture> => get(`/fixtures/${encodeURIComponent(id)}`);

async function openBattlesOf(club: Club, player?: string | null): Promise<Battle[]> {
  if (!player) return [];
  const query = { club: club.id, player, status: "open", limit: String(MOST_OPEN) };
  return (await get<PageOf<Battle>>(withQuery("/battles", query))).items;
}

const isBetween = ({ sides }: Battle, pair: string[]): boolean =>
  sides.length === 2 &&
  sides.every(({ participants }) => participants.every(({ player }) => pair.includes(player)));

function useGoToTable(battle?: string | null): void {
  const { route } = useLocation();
  useEffect(() => {
    if (battle) route(tableOf(battle), true);
  }, [battle, route]);
}

function FixtureForm({ club, fixture }: { club: Club; fixture: Fixture }): JSX.Element {
  const { route } = useLocation();
  const draft = useDraft(`/fixtures/${fixture.id}/play`, {});
  useGoToTable(fixture.battle);

  async function open(): Promise<void> {
    const { id, campaign, game, players } = fixture;
    const sides = players.map(({ player }) => ({ participants: [{ player }] }));
    const body = { fixture: id, campaign, game, played_on: todayIn(club.time_zone) || null, sides };
    try {
      route(tableOf((await draft.create<Battle>(`/clubs/${club.id}/battles`, body)).id), true);
    } catch (thrown) {
      // The opponent has got there first.
      const theirs = asProblem(thrown).code === "fixture_played" && (await getFixture(id)).battle;
      if (!theirs) throw thrown;
      draft.discard();
      route(tableOf(theirs), true);
    }
  }

  return (
    <Form submit="Open the table" onSubmit={open}>
      <div class="card">
        <h2>{fixtureName(fixture)}</h2>
        <small>{dotted(fixturePlace(fixture), gameName(fixture.game))}</small>
      </div>
    </Form>
  );
}

/** `pair` were given a table tonight. An organiser may be neither of them. */
function FriendlyForm({ choices, pair }: { choices: Choices; pair: string[] }): JSX.Element {
  const { club, players, armies, recent } = choices;
  const { route } = useLocation();
  const me = club.player ?? "";
  const first = pair.includes(me) ? me : (pair[0] ?? me);
  const draft = useDraft(`/clubs/${club.id}/play:${pair.join()}`, {
    opponent: pair.find((id) => id !== first) ?? "",
    game: firstDraft(choices).game,
    army: "",
  });
  const { values, bind } = draft;
  const lists = first === me ? armyOptions(armies, values.game) : [];
  const army = lists.some(([id]) => id === values.army) ? values.army : "";
  const opponents = players
    .filter(({ id, active, merged_into }) => active && !merged_into && id !== first)
    .map(({ id, name, role }): Option<string> => [id, role === "guest" ? `${name} (guest)` : name]);

  async function open(): Promise<void> {
    const { opponent, game } = values;
    if (!opponent) throw faultAt("/opponent", "Choose an opponent.");
    const today = todayIn(club.time_zone) || null;
    const already = (await openBattlesOf(club, first)).find(
      (battle) =>
        isBetween(battle, [first, opponent]) &&
        battle.played_on === today &&
        gameName(battle.game).toLowerCase() === game.trim().toLowerCase(),
    );
    const sides = [{ player: first, army: army || null }, { player: opponent }].map((who) => ({
      participants: [who],
    }));
    const battle =
      already ??
      (await draft.create<Battle>(`/clubs/${club.id}/battles`, { game, played_on: today, sides }));
    // It is too late if that battle has started, and its table then shows the lists that it has.
    if (already && army)
      await put(`/battles/${already.id}/lists/${me}`, { army }).catch(() => null);
    draft.discard();
    route(tableOf(battle.id), true);
  }

  return (
    <Form submit="Open the table" onSubmit={open}>
      <SelectField
        label={
          first === me
            ? "Opponent"
            : `Opponent of ${players.find(({ id }) => id === first)?.name ?? ""}`
        }
        options={[["", "Choose…"], ...opponents]}
        {...bind("opponent")}
      />
      <GameField played={recent.map(({ game }) => game)} {...bind("game")} />
      {lists.length > 1 && (
        <SelectField
          label="Your list"
          hint="Your opponent's is chosen at the table."
          options={lists}
          {...bind("army")}
          value={army}
        />
      )}
    </Form>
  );
}

function Elsewhere({ choices, open }: { choices: Choices; open: Battle[] }): JSX.Element | null {
  const rows = [
    ...open.map((battle) => ({
      href: tableOf(battle.id),
      name: battleName(battle),
      about: dotted("Open", gameName(battle.game), formatDay(battle.played_on)),
    })),
    ...choices.fixtures
      .filter(({ battle }) => !battle)
      .map((fixture) => ({
        href: `/clubs/${fixture.club}/play?fixture=${fixture.id}`,
        name: fixtureName(fixture),
        about: fixturePlace(fixture),
      })),
    ...(choices.engagements ?? []).map((engagement) => ({
      href: formPath("play", choices.club.id, engagement.campaign, engagement.id),
      name: engagementName(engagement),
      about: whoFights(engagement),
    })),
  ];
  if (!rows.length) return null;
  return (
    <Section title="Your games">
      <ul class="rows">
        {rows.map(({ href, name, about }) => (
          <li key={href}>
            <a class="row" href={href}>
              <div>
                <strong>{name}</strong>
                <small>{about}</small>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function PlayPage({ id }: { id: string }): JSX.Element {
  const { url, query } = useLocation();
  const pair = query.players?.split(",") ?? [];
  const load = useLoad(url, async () => {
    const choices = await loadChoices(id);
    const fixture = query.fixture ? await getFixture(query.fixture) : undefined;
    const { campaign, engagement } = query;
    const contact = campaign && engagement ? await getContact(campaign, engagement) : undefined;
    const open =
      (fixture ?? contact) ? [] : await openBattlesOf(choices.club, pair[0] ?? choices.club.player);
    return { choices, fixture, contact, open };
  });
  const today = load.value && todayIn(load.value.choices.club.time_zone);
  useGoToTable(
    load.value?.contact?.sheet.battle ??
      load.value?.open.find((battle) => battle.played_on === today && isBetween(battle, pair))?.id,
  );

  return (
    <LoadedPage from={load}>
      {({ choices, fixture, contact, open }) => (
        <Page
          key={url}
          title="Play with the referee"
          about="You move and measure. Adjutant keeps the turns, the dice and the losses."
          back={backTo(choices.club)}
          narrow
        >
          {!choices.club.role ? (
            <Notice>Only the club's members can play here.</Notice>
          ) : contact ? (
            <EngagementForm {...{ choices, contact }} reloadChoices={load.reload} />
          ) : fixture ? (
            <FixtureForm club={choices.club} fixture={fixture} />
          ) : (
            <>
              {!pair.length && <Elsewhere choices={choices} open={open} />}
              <Section title="A friendly game">
                <FriendlyForm choices={choices} pair={pair} />
              </Section>
            </>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}
