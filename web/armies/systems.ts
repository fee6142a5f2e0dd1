// How each game's list is shaped, and what its fields are called. The rules are the server's.
import { bookOfWar } from "./systems/bookOfWar";
import { fieldOfBattle } from "./systems/fieldOfBattle";
import { macduff } from "./systems/macduff";
import { plain } from "./systems/plain";
import type { System } from "./systems/system";
import { tcs } from "./systems/tcs";

export type { Level, Part, PieceKind, System, Trait } from "./systems/system";

export const systems: System[] = [bookOfWar, fieldOfBattle, macduff, tcs, plain];

/** An imported roster has none. */
export function systemOf(ruleset: string): System | undefined {
  return systems.find(({ id }) => id === ruleset);
}
