import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ActionButton, ConfirmButton } from "../../components/ActionButton";
import { Notice } from "../../components/Notice";
import { dotted } from "../../lib/format";
import { gameName } from "../../lib/session";
import type { Schemas } from "../../lib/types";
import { groundOf } from "../atlas";
import type { Theatre } from "../CampaignFrame";
import { SideMark } from "../view/chips";
import { MapView } from "../view/MapView";

export type Scenario = Schemas["Scenario"];

interface Props {
  scenario: Scenario;
  theatre: Theatre;
  choose: () => Promise<void>;
}

function Chooser({ scenario, theatre: { campaign, atlas }, choose }: Props): JSX.Element {
  const words = `Play ${scenario.name}`;
  if (scenario.game && scenario.game !== campaign.game)
    return (
      <Notice>
        <p>
          This one is fought under {gameName(scenario.game)}, but the campaign plays{" "}
          {gameName(campaign.game)}. <a href={`/campaigns/${campaign.id}/edit`}>Change its game</a>{" "}
          to choose it.
        </p>
      </Notice>
    );
  return atlas.layout.sheets?.length ? (
    <ConfirmButton
      look="primary"
      work={choose}
      question="Replace the present map?"
      consequence="Its terrain, places and terms will be lost, with every counter on it. Players stay on their sides."
    >
      {words}
    </ConfirmButton>
  ) : (
    <ActionButton look="primary" work={choose}>
      {words}
    </ActionButton>
  );
}

export function ScenarioCard(props: Props): JSX.Element {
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
      <Chooser {...props} />
    </section>
  );
}
