// A command's list as a tree, and what of it has yet to go on the map.
import { asProblem, get } from "../../lib/api";
import type { Army, Schemas } from "../../lib/types";
import type { Unit, UnitType } from "../types";
import { commonest, LAST_NUMBER, likelyType } from "./suggestions";

export type Command = Schemas["MapCommand"];

export interface Formation {
  /** None for the whole army. */
  id?: string;
  name: string;
  role: Schemas["ForcePart"]["role"];
  profile: string;
  /** That it would like. */
  number: number;
  members: Formation[];
  /** Nothing of it is placed or destroyed, so its id can stand for it. */
  whole: boolean;
}

export type Muster = { army: Formation } | { lacking: "no_list" | "hidden" };

/** T5: each member adds a digit to its formation's number, while there is room. */
function memberNumber({ number, members }: Formation): number {
  const below = number * 10 + members.length + 1;
  return below <= LAST_NUMBER ? below : number;
}

/** `brigade` numbers a list whose game does not. */
export async function getMuster(
  campaign: string,
  player: string,
  brigade: number,
): Promise<Muster> {
  try {
    const [force, { sheet }] = await Promise.all([
      get<Schemas["Force"]>(`/campaigns/${campaign}/forces/${player}`),
      get<Army>(`/campaigns/${campaign}/lists/${player}/army`),
    ]);
    const numbers = new Map(sheet.lines.map(({ id, number }) => [id, number]));
    const army: Formation = {
      name: force.army_name,
      role: "group",
      profile: "",
      number: brigade,
      members: [],
      whole: true,
    };
    const chain = [army];
    for (const { id, depth, name, role, profile, destroyed } of force.parts) {
      chain.length = Math.min(chain.length, depth + 1);
      const owner = chain[chain.length - 1] ?? army;
      const number = numbers.get(id ?? undefined) ?? memberNumber(owner);
      const part: Formation = {
        id: id ?? undefined,
        name,
        role,
        profile: profile ?? "",
        number,
        members: [],
        whole: true,
      };
      if (destroyed && role !== "group") for (const above of chain) above.whole = false;
      else owner.members.push(part);
      chain.push(part);
    }
    return { army };
  } catch (thrown) {
    const { status } = asProblem(thrown);
    if (status !== 403 && status !== 404) throw thrown;
    return { lacking: status === 404 ? "no_list" : "hidden" };
  }
}

/** What is left of it without the parts that are `placed`, if anything is. */
export function unplaced(formation: Formation, placed: ReadonlySet<string>): Formation | undefined {
  if (formation.id && placed.has(formation.id)) return undefined;
  const members = formation.members.flatMap((member) => unplaced(member, placed) ?? []);
  if (formation.role === "group" ? !members.length : !formation.id) return undefined;
  const all = members.length === formation.members.length && members.every(({ whole }) => whole);
  return { ...formation, members, whole: formation.whole && all };
}

/** Its units and leaders, each with whatever is attached to it. */
export function piecesIn(formation: Formation): Formation[] {
  return formation.role === "group" ? formation.members.flatMap(piecesIn) : [formation];
}

function idsOf({ id, role, whole, members }: Formation): string[] {
  return id && (whole || role !== "group") ? [id] : members.flatMap(idsOf);
}

export function typeFor(types: UnitType[], formation: Formation): string {
  const pieces = piecesIn(formation);
  const units = pieces.filter(({ role }) => role === "unit");
  const guesses = (units.length ? units : pieces).map(({ role, profile, name }) =>
    likelyType(types, role === "leader", [profile, name]),
  );
  return commonest(guesses) ?? likelyType(types, false, []);
}

export function counterFor(
  types: UnitType[],
  side: string,
  command: string,
  formation: Formation,
): Unit {
  const { name, number } = formation;
  return { side, command, name, number, type: typeFor(types, formation), parts: idsOf(formation) };
}
