import type { JSX } from "preact";
import { Segments } from "../../components/fields";
import type { Schemas } from "../../lib/types";
import type { Bound } from "../../lib/useDraft";
import type { Outcome } from "../odds";

export const RULESET = "field-of-battle";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d12+1"].map((die) => [die, die] as const);

/** Of the die that is picked up to roll "d12+1". */
export const sidesOf = (die: string): number => parseInt(die.replace(/^d/i, ""));

export function DieField(props: { label: string } & Bound<string>): JSX.Element {
  return <Segments {...props} options={DICE} />;
}

export const meleeOutcomes = (odds: Schemas["FieldOfBattleMeleeOdds"]): Outcome[] => [
  { label: "Attacker", chance: odds.attacker, side: 0 },
  { label: "Tie", chance: odds.tie, side: 2 },
  { label: "Defender", chance: odds.defender, side: 1 },
];
