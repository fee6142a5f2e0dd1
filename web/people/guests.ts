import type { Player, Schemas } from "../lib/types";

export type Claim = Schemas["Claim"];

export function canBeClaimed(player: Player): boolean {
  return player.role === "guest" && !player.forgotten;
}
