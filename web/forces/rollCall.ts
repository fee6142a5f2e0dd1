// The units that a report can give losses for.
import { getAll, getIfThere } from "../lib/api";
import type { Army, Battle, Schemas } from "../lib/types";

export type Loss = Schemas["Loss"];

export interface Whose {
  league?: string;
  /** Whose force it is, even if another stands in for them. */
  player: string;
  army?: string;
  /** The one that is being corrected. */
  battle?: string;
  /** Its league is a map campaign, where only the engaged units fight. */
  onMap?: boolean;
  /** Those units, while their engagement's sheet has them. After that, the battle does. */
  engaged?: Fighter[];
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

export function survivorsOf(parts: Schemas["ForcePart"][]): Fighter[] {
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
  const sides = (await getIfThere<Battle>(battle && `/battles/${battle}`))?.sides;
  const played = sides
    ?.flatMap(({ participants }) => participants)
    .find((participant) => (participant.stands_in_for ?? participant.player) === player);
  return getIfThere<Army>(!!played?.army && `/battles/${battle}/lists/${played.player}`);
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

async function listedFighters(whose: Whose): Promise<Fighter[]> {
  const { league, player, army } = whose;
  const campaign = !!league && !!player && `/campaigns/${league}`;
  const [played, force, frozen] = await Promise.all([
    listAsPlayed(whose),
    getIfThere<Schemas["Force"]>(campaign && `${campaign}/forces/${player}`),
    getIfThere<Army>(campaign && `${campaign}/lists/${player}/army`),
  ]);
  if (force) return played ? fightersOf(played) : survivorsOf(force.parts);
  const kept = [played, frozen].find((list) => list && (!army || list.id === army));
  return fightersOf(kept ?? (await getIfThere(army && `/armies/${army}`)));
}

export async function callRoll(whose: Whose): Promise<RollCall> {
  const [fighters, reported] = await Promise.all([
    whose.engaged ?? (whose.onMap ? listAsPlayed(whose).then(fightersOf) : listedFighters(whose)),
    reportedLosses(whose),
  ]);
  return { fighters, reported };
}
