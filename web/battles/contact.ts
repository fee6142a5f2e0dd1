// An engagement on a campaign's map, as a report or a new table starts from it.
import type { Fighter } from "../forces/rollCall";
import { get, Problem } from "../lib/api";
import { recall, store } from "../lib/storage";
import type { Campaign } from "../lib/types";
import { memoKey } from "../lib/useDraft";
import { fighters, sheetPath, type BattleSheet } from "../map/engagements/sheet";
import type { Briefing } from "../map/types";

export interface Contact {
  campaign: Campaign;
  briefing: Briefing;
  sheet: BattleSheet;
}

export async function getContact(id: string, engagement: string): Promise<Contact> {
  const path = `/campaigns/${encodeURIComponent(id)}`;
  const [campaign, briefing, sheet] = await Promise.all([
    get<Campaign>(path),
    get<Briefing>(`${path}/briefing`),
    get<BattleSheet>(sheetPath(encodeURIComponent(id), engagement)),
  ]);
  return { campaign, briefing, sheet };
}

/** The last sheet that was read, so that its report can be typed with no connection. */
export function keepContact(contact: Contact): void {
  store(memoKey("contact"), contact);
}

export async function contactOrKept(campaign: string, engagement: string): Promise<Contact> {
  try {
    return await getContact(campaign, engagement);
  } catch (thrown) {
    const kept = recall(memoKey("contact")) as Contact | null;
    if (kept?.sheet.id === engagement && thrown instanceof Problem && thrown.passing) return kept;
    throw thrown;
  }
}

/** Those whose counters fight. If nobody holds those, the reader or the side's first player. */
export function commandersOf({ briefing, sheet }: Contact, side: string): string[] {
  const held = sheet.forces
    .filter((force) => force.side === side)
    .flatMap(fighters)
    .flatMap(({ player }) => player ?? []);
  if (held.length) return [...new Set(held)];
  const commands = briefing.sides.find(({ name }) => name === side)?.commands ?? [];
  const command =
    commands.find(({ id }) => id === briefing.command) ?? commands.find(({ player }) => player);
  return [command?.player ?? ""];
}

/** A sheet has them only until it is settled. */
export function engagedUnitsOf({ sheet }: Contact, player: string): Fighter[] | undefined {
  if (sheet.status !== "waiting") return undefined;
  return sheet.forces
    .flatMap(fighters)
    .filter((counter) => counter.player === player)
    .flatMap(({ parts }) => parts)
    .filter(({ destroyed }) => !destroyed)
    .map(({ id, name, role, counted_in, strength, full_strength }) => ({
      id,
      name,
      group: role === "group",
      countedIn: counted_in,
      full: full_strength,
      strength,
    }));
}

/** The whole club reads a title, so it names the place only where there is no third side. */
export function titleOf({ briefing, sheet }: Contact): string {
  const place = briefing.sides.length === sheet.sides.length && /^(.+) \(.*\)$/.exec(sheet.where);
  return place
    ? `The battle of ${place[1]}`
    : `${sheet.sides.join(" against ")}, turn ${sheet.turn}`;
}
