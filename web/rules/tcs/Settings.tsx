import type { JSX } from "preact";
import { Checkbox, CountField, Segments } from "../../components/fields";
import { Form } from "../../components/Form";
import { Section } from "../../components/Page";
import { faultAt, Problem } from "../../lib/api";
import { useValues } from "../../lib/useDraft";
import { GRIDS } from "../../map/atlas";
import { firstPosition, withState } from "./game";
import type { Game } from "./useGame";

/** Starting again is a step like any other, so it can be taken back. */
export function Settings({ game }: { game: Game }): JSX.Element {
  const { grid, options } = game.position.state;
  const { values, bind } = useValues({
    grid: grid ?? "square",
    classic_zones: !!options?.classic_zones,
    free_rally: !!options?.free_rally,
    zone_reach: options?.zone_reach ?? undefined,
  });

  async function begin(): Promise<void> {
    const { grid, ...options } = values;
    try {
      game.advance(await withState(firstPosition(grid), { options }));
    } catch (thrown) {
      // It is the only field that can be wrong.
      throw thrown instanceof Problem && thrown.faults.length
        ? faultAt("/zone_reach", thrown.reason)
        : thrown;
    }
    document.querySelector(".desk")?.scrollIntoView();
  }

  return (
    <Section title="A new game">
      <Form submit="Start again" onSubmit={begin}>
        <div class="fields wide">
          <Segments label="Grid" options={GRIDS} {...bind("grid")} />
          <CountField
            label="Reach of a zone"
            hint="In cells from its base. Left empty, it is 10."
            {...bind("zone_reach")}
          />
        </div>
        <div class="trait-flags">
          <Checkbox label="Rally points may be anywhere" {...bind("free_rally")} />
          <Checkbox label="Square control zones on hexes" {...bind("classic_zones")} />
        </div>
      </Form>
    </Section>
  );
}
