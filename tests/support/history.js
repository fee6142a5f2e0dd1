// Seeded random battles and edits, and what the records should then say, worked out the slow way.
import { foundClub, legalArmy, reportOf, startLeague, times } from "./fixtures.js";

export function seeded(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const one = (items) => items[below(items.length)];
  const shuffled = (items) =>
    items
      .map((item) => [below(1e6), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  return { below, one, shuffled };
}

export const GAMES = ["book-of-war", "Bolt Action", "bolt-action"];
export const FACTIONS = ["French", "FRENCH", "Austrian", "Łódź Militia"];
export const SCENARIOS = ["Ambush", "ambush", "River crossing"];
export const DAYS = ["1815-06-18", "2026-01-31", "2026-02-01", "2026-02-14", "2026-03-14"];
export const UNITS = { 370: ["Pikes"], 170: ["Old Guard"], 470: ["Pikes", "Old Guard"] };
const TITLES = ["The bridge at Lodi", "Brück and back", "Night march", null];

function armyOf(points) {
  const army = legalArmy();
  const [group] = army.list.groups;
  const guard = { ...group.units[0], name: "Old Guard" };
  group.units = { 370: group.units, 170: [guard], 470: [...group.units, guard] }[points];
  return army;
}

/** A club whose organiser reports for six guests, and a maker of reports for it. */
export async function foundBusyClub(organiser, random, settings) {
  const guests = times(6, (place) => `Guest ${place}`);
  const club = await foundClub(organiser, { guests, ...settings });
  const league = await startLeague(organiser, club);
  const players = guests.map((name) => club.players[name]);
  const armies = [];
  for (const points of Object.keys(UNITS))
    armies.push((await organiser.create("/armies", armyOf(points))).id);
  const { below, one, shuffled } = random;

  function report() {
    const waiting = shuffled(players);
    const results = one([
      ["win", "loss"],
      ["loss", "win"],
      ["win", "loss"],
      ["draw", "draw"],
      ["loss", "win", "loss"],
      [null, null],
    ]);
    const sides = results.map((result) => ({
      result,
      score: one([null, 0, 7.5, -3]),
      participants: waiting.splice(0, below(4) ? 1 : 2).map((player) => ({
        player,
        faction: one([...FACTIONS, null]),
        army: one([...armies, null, null]),
      })),
    }));
    const game = one(GAMES);
    return reportOf(sides, {
      game,
      campaign: game === league.game ? one([league.id, null]) : null,
      played_on: one(DAYS),
      scenario: one([...SCENARIOS, null]),
      title: one(TITLES),
      story: one([null, 'They held the bridge,\nand "won".']),
    });
  }
  return { ...club, league, guests: players, armies, report };
}

const same = (a, b) => a?.toLowerCase() === b.toLowerCase();
const wordsOf = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];
const gameKey = (game) => wordsOf(game).join(" ");

function battleFits(battle, { club, campaign, game, scenario, from, to, status, q }) {
  const words = wordsOf(`${battle.title ?? ""} ${battle.story ?? ""}`);
  return (
    (status ? battle.status === status : battle.status !== "void") &&
    (!club || battle.club === club) &&
    (!campaign || battle.campaign === campaign) &&
    (!game || gameKey(battle.game) === gameKey(game)) &&
    (!scenario || same(battle.scenario, scenario)) &&
    (!from || battle.played_on >= from) &&
    (!to || battle.played_on <= to) &&
    (!q || wordsOf(q).every((start) => words.some((word) => word.startsWith(start))))
  );
}

/** The participants who fit the filter, each with its battle, result and the opponents that fit. */
export function seatsOf(battle, filter) {
  if (!battleFits(battle, filter)) return [];
  const { player, faction, result, opponent, opponent_faction, army, unit } = filter;
  const { min_points: least, max_points: most } = filter;
  return battle.sides.flatMap((side) => {
    const against = battle.sides
      .flatMap((other) => (other === side ? [] : other.participants))
      .filter(
        (each) =>
          (!opponent || each.player === opponent) &&
          (!opponent_faction || same(each.faction, opponent_faction)),
      );
    const fits = (me) =>
      against.length &&
      (!player || me.player === player) &&
      (!result || side.result === result) &&
      (!faction ||
        (player ? side.participants : [me]).some((each) => same(each.faction, faction))) &&
      (!army || me.army === army) &&
      (!unit || (side.result && UNITS[me.army_points]?.some((name) => same(name, unit)))) &&
      (!(least || most) ||
        (me.army && me.army_points >= (least ?? 0) && me.army_points <= (most ?? Infinity)));
    return side.participants
      .filter(fits)
      .map((me) => ({ ...me, battle, result: side.result, against }));
  });
}

const keysBy = {
  player: ({ player }) => [player],
  faction: ({ faction }) => [faction],
  scenario: ({ battle }) => [battle.scenario],
  game: ({ battle }) => [gameKey(battle.game)],
  month: ({ battle }) => [battle.played_on?.slice(0, 7)],
  unit: ({ army_points }) => UNITS[army_points] ?? [],
  opponent: ({ against }) => against.map(({ player }) => player),
  matchup: ({ faction, against }) =>
    against.map((other) => faction && other.faction && `${faction} v ${other.faction}`),
};
export const DIMENSIONS = Object.keys(keysBy);

/** Wins, draws and losses by key, in lower case. */
export function recount(battles, by, filter) {
  const counts = {};
  for (const seat of battles.flatMap((battle) =>
    battle.status === "confirmed" ? seatsOf(battle, filter) : [],
  ))
    for (const key of new Set(
      keysBy[by](seat)
        .filter(Boolean)
        .map((each) => each.toLowerCase()),
    ))
      (counts[key] ??= [0, 0, 0])[["win", "draw", "loss"].indexOf(seat.result)]++;
  return counts;
}

/** The same shape, from the items of /stats. */
export function countsOf(items, by) {
  const keyOf = ({ player, name, against }) =>
    player ?? (against ? `${name} v ${against}` : by === "game" ? gameKey(name) : name);
  return Object.fromEntries(
    items.map((item) => [keyOf(item).toLowerCase(), [item.wins, item.draws, item.losses]]),
  );
}

/** Ratings by player, as the manual defines them. */
export function rerate(battles, game) {
  const rated = battles.filter(
    (each) =>
      each.status === "confirmed" &&
      each.sides.length === 2 &&
      gameKey(each.game) === gameKey(game),
  );
  const ratings = {};
  for (const day of [...new Set(rated.map(({ played_on }) => played_on))].sort()) {
    const morning = { ...ratings };
    const mean = ({ participants }) =>
      participants.reduce((sum, { player }) => sum + (morning[player] ?? 1500), 0) /
      participants.length;
    for (const { sides } of rated.filter(({ played_on }) => played_on === day))
      for (const [ours, theirs] of [sides, [...sides].reverse()]) {
        const expected = 1 / (1 + 10 ** ((mean(theirs) - mean(ours)) / 400));
        const change = 32 * ({ win: 1, draw: 0.5, loss: 0 }[ours.result] - expected);
        for (const { player } of ours.participants)
          ratings[player] = (ratings[player] ?? 1500) + change;
      }
  }
  return ratings;
}
