// The first of the sheet's battles, as they would be stored.
import type { JSX } from "preact";
import { resultWords } from "../battles/words";
import { Section } from "../components/Page";
import { dotted, formatDay, formatNumber, listed } from "../lib/format";
import { gameName } from "../lib/session";
import type { Preview } from "./choices";

type Battle = Preview["battles"][number];

function Side({ side }: { side: Battle["sides"][number] }): JSX.Element {
  const names = side.participants.map(({ name, faction }) =>
    faction ? `${name} (${faction})` : name,
  );
  return (
    <p class={side.result === "win" ? "import-side import-winner" : "import-side"}>
      <span>{listed(names)}</span>
      <span>
        {dotted(
          side.result && resultWords[side.result],
          side.score !== null && formatNumber(side.score),
        )}
      </span>
    </p>
  );
}

export function FirstBattles({ preview }: { preview: Preview }): JSX.Element | null {
  const { battles, imported } = preview;
  if (!battles.length) return null;
  return (
    <Section title={battles.length < imported ? "The first battles" : "The battles"}>
      <ul class="rows">
        {battles.map((battle) => (
          <li key={battle.line} class="import-battle">
            <p class="hint">
              {dotted(
                `Line ${battle.line}`,
                formatDay(battle.played_on),
                gameName(battle.game),
                battle.title,
                battle.scenario,
              )}
            </p>
            {battle.sides.map((side, index) => (
              <Side key={index} side={side} />
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}
