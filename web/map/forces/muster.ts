// One side's commands, lists and counters.
import type { Force, ForcePart } from "../../forces/force";
import type { CampaignList } from "../../forces/ListDialogs";
import { get, getAll, getIfThere, withQuery } from "../../lib/api";
import type { Schemas } from "../../lib/types";
import type { Theatre } from "../CampaignFrame";
import type { MapSide, Unit, View } from "../types";

export type Command = Schemas["MapCommand"] & { list?: CampaignList; force?: Force };

export interface Muster {
  side: MapSide;
  commands: Command[];
  view: View;
  /** The diary's losses in the open turn, newest first. */
  losses: Schemas["MapNotice"][];
}

export type MusterProps = Theatre & Muster & { reload: () => Promise<void> };

export async function getMuster({ campaign, briefing }: Theatre, side: MapSide): Promise<Muster> {
  const path = `/campaigns/${campaign.id}`;
  const [view, lists, notices] = await Promise.all([
    get<View>(withQuery(`${path}/view`, { side: side.name })),
    getAll<CampaignList>(`${path}/lists`),
    getAll<Schemas["MapNotice"]>(
      withQuery(`${path}/notices`, { side: side.name, turn: String(briefing.turn) }),
    ),
  ]);
  const commands = side.commands.map(async (command): Promise<Command> => {
    const list = lists.find(({ player }) => player === command.player);
    const force = await getIfThere<Force>(!!list?.army_name && `${path}/forces/${list.player}`);
    return { ...command, list, force };
  });
  const losses = notices.filter(({ kind }) => kind === "loss");
  return { side, view, losses, commands: await Promise.all(commands) };
}

/** The lines of its command's force that a counter stands for: its parts, and all below them. */
export function partsOf({ commands }: Muster, unit: Unit): ForcePart[] {
  const force = commands.find(({ id }) => id === unit.command)?.force;
  let within = Infinity;
  return (force?.parts ?? []).filter(({ id, depth }) => {
    if (depth <= within) within = id && unit.parts?.includes(id) ? depth : Infinity;
    return within !== Infinity;
  });
}
