import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dotted } from "../../lib/format";
import { gameName } from "../../lib/session";
import { groundOf } from "../atlas";
import type { Theatre } from "../CampaignFrame";
import { SideMark } from "../view/chips";
import { MapView } from "../view/MapView";
import { ChooseButton, type Scenario } from "./ChooseButton";

export function ScenarioCard(props: { scenario: Scenario; theatre: Theatre }): JSX.Element {
  const { name, about, game, layout, sides, victory_conditions } = props.scenario;
  const scene = useMemo(() => ({ ground: groundOf({ layout, sides }) }), [layout, sides]);
  const players = Math.min(...sides.map(({ commands }) => commands));
  return (
    <section class="card stack scenario" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <p class="about">
          {dotted(
            game ? gameName(game) : "Any game",
            `${layout.victory?.last_turn} turns`,
            `1 to ${players} players a side`,
          )}
        </p>
      </header>
      <MapView scene={scene} label={`The map of ${name}`} />
      <p>{about}</p>
      <dl>
        {sides.map((side) => (
          <Fragment key={side.name}>
            <dt>
              <SideMark colour={side.colour}>{side.name}</SideMark>
            </dt>
            <dd>{side.about}</dd>
          </Fragment>
        ))}
        <dt>Victory</dt>
        <dd>{victory_conditions}</dd>
      </dl>
      <ChooseButton {...props} />
    </section>
  );
}
