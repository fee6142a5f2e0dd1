// An engagement's battle sheet, and how pages speak of it.
import type { Tone } from "../../components/Notice";
import { get, withQuery } from "../../lib/api";
import { listed } from "../../lib/format";
import type { Battle, PageOf, Schemas } from "../../lib/types";
import type { Unit } from "../types";

export type Engagement = Schemas["Engagement"];
export type BattleSheet = Schemas["EngagementSheet"];
export type EngagedForce = Schemas["EngagedForce"];
export type EngagedCounter = Schemas["EngagedCounter"];

/** Of its page, and of its sheet in the API. */
export const sheetPath = (campaign: string, engagement: string): string =>
  `/campaigns/${campaign}/engagements/${encodeURIComponent(engagement)}`;

export const formPath = (
  form: "report" | "play",
  club: string,
  campaign: string,
  engagement: string,
): string => withQuery(`/clubs/${club}/${form}`, { campaign, engagement });

/** None if it has none, or the fog hides it from the reader. */
export async function engagementOf({ id, campaign }: Battle): Promise<Engagement | undefined> {
  return (await get<PageOf<Engagement>>(`/campaigns/${campaign}/engagements?battle=${id}`))
    .items[0];
}

export function unitOf({ side }: EngagedForce, counter: EngagedCounter): Unit {
  const { number, type, name, at, strength, full_strength } = counter;
  return { side, number, type, name: name ?? undefined, at, strength, full_strength };
}

export const fighters = ({ counters }: EngagedForce): EngagedCounter[] =>
  counters.filter(({ late }) => !late);

/** A line never breaks within the cell's name. */
export const siteOf = ({ where }: Pick<Engagement, "where">): string =>
  where.replace(/(\dN) (?=\d+W)/, "$1\u00a0");

export const engagementName = (engagement: Engagement): string => `Battle at ${siteOf(engagement)}`;

export function whoFights({ sides, defender }: Schemas["PreviewedEngagement"]): string {
  const attackers = sides.filter((side) => side !== defender);
  return `${listed(attackers)} attacking ${defender}`;
}

export function stampOf({ status, battle }: Engagement): [string, Tone] {
  if (status === "waiting") return [battle ? "Result pending" : "To be fought", "caution"];
  if (status === "fought") return ["Fought", "good"];
  return [{ awarded: "Not fought", diced: "Diced for", released: "Called off" }[status], "plain"];
}

export function upshotOf({ status, kept }: Engagement): string | false {
  if (status === "waiting") return false;
  if (status === "released") return "Nobody fell back.";
  return `${kept.length ? listed(kept) : "Nobody"} kept the field.`;
}
