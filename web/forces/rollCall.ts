// The units that a report can give losses for.
import { get, getAll, Problem } from "../lib/api";
import type { Army, Battle, Schemas } from "../lib/types";

export type Loss = Schemas["Loss"];

export interface Whose {
  league?: string;
  /** Whose force it is, even if another stands in for them. */
  player: string;
  army?: string;
  /** The one that is being corrected. */
  battle?: string;
}

export interface Fighter {
  id: string;
  name: string;
  group: boolean;
  countedIn: string | null;
  full: number;
  /** As the battle began. */
  strength: number;
}

export interface RollCall {
  fighters: Fighter[];
  /** What the battle that is being corrected says now. */
  reported: Loss[];
}

/** Nothing, if there is no such thing or it is not the reader's to see. */
async function ifThere<T>(path: string | false | undefined): Promise<T | undefined> {
  try {
    return path ? await get<T>(path) : undefined;
  } catch (thrown) {
    if (thrown instanceof Problem && !thrown.passing) return undefined;
    throw thrown;
  }
}

function fightersOf(army: Army | undefined): Fighter[] {
  return (army?.sheet.lines ?? []).map(({ id, pointer, name, role, counted_in, strength = 0 }) => ({
    id: id ?? pointer,
    name,
    group: role === "group",
    countedIn: counted_in ?? null,
    full: strength,
    strength,
  }));
}

function survivorsOf({ parts }: Schemas["Force"]): Fighter[] {
  return parts
    .filter(({ destroyed }) => !destroyed)
    .map(({ id, name, role, counted_in, full_strength, strength }) => ({
      id: id ?? name,
      name,
      group: role === "group",
      countedIn: counted_in,
      full: full_strength,
      strength,
    }));
}

async function listAsPlayed({ battle, player }: Whose): Promise<Army | undefined> {
  const sides = (await ifThere<Battle>(battle && `/battles/${battle}`))?.sides;
  const played = sides
    ?.flatMap(({ participants }) => participants)
    .find((participant) => (participant.stands_in_for ?? participant.player) === player);
  return ifThere<Army>(!!played?.army && `/battles/${battle}/lists/${played.player}`);
}

async function reportedLosses({ battle, player }: Whose): Promise<Loss[]> {
  const all = battle ? await getAll<Schemas["BattleLoss"]>(`/battles/${battle}/losses`) : [];
  return all
    .filter((loss) => loss.player === player)
    .map(({ unit, lost, destroyed, honour }) => ({
      unit,
      lost,
      destroyed,
      honour: honour ?? undefined,
    }));
}

export async function callRoll(whose: Whose): Promise<RollCall> {
  const { league, player, army } = whose;
  const campaign = !!league && !!player && `/campaigns/${league}`;
  const [played, force, frozen, reported] = await Promise.all([
    listAsPlayed(whose),
    ifThere<Schemas["Force"]>(campaign && `${campaign}/forces/${player}`),
    ifThere<Army>(campaign && `${campaign}/lists/${player}/army`),
    reportedLosses(whose),
  ]);
  if (force) return { fighters: played ? fightersOf(played) : survivorsOf(force), reported };
  const kept = [played, frozen].find((list) => list && (!army || list.id === army));
  return { fighters: fightersOf(kept ?? (await ifThere(army && `/armies/${army}`))), reported };
}
