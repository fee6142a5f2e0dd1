import type { JSX } from "preact";
import { TextField } from "../components/fields";
import { gameName, useSession } from "../lib/session";
import type { Bound } from "../lib/useDraft";

/** `played` are other games to suggest. */
export function GameField({
  played = [],
  ...bound
}: Bound<string> & { played?: string[]; hint?: string }): JSX.Element {
  const known = useSession().rulesets.map(({ id }) => id);
  const suggestions = [...new Set([...known, ...played].map(gameName))];
  return (
    <TextField
      label="Game"
      hint="Type the name of any game."
      suggestions={suggestions}
      {...bound}
    />
  );
}
