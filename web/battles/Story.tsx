import type { JSX } from "preact";
import { Section } from "../components/Page";
import { get } from "../lib/api";
import type { Battle, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";

/** The server makes the HTML safe. If it cannot be reached, the story shows as it was typed. */
export function Story({ battle }: { battle: Battle }): JSX.Element {
  const { value, problem } = useLoad(`${battle.id} ${battle.story ?? ""}`, () =>
    get<Schemas["BattleStory"]>(`/battles/${battle.id}/story`),
  );
  return (
    <Section title="The story">
      {value && (
        // eslint-disable-next-line no-restricted-syntax -- story_html lets no tag of the author's through
        <div class="battle-story" dangerouslySetInnerHTML={{ __html: value.html }} />
      )}
      {!value && <p class={problem ? "prose" : "loading"}>{problem && battle.story}</p>}
    </Section>
  );
}
