// Choosing a scenario, with all that must be settled before its units are laid out.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ActionButton } from "../../components/ActionButton";
import { DeedButton } from "../../components/DeedButton";
import { SelectField, type Option } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { call, faultAt, post, put } from "../../lib/api";
import { listed } from "../../lib/format";
import { gameName } from "../../lib/session";
import type { Campaign, Schemas } from "../../lib/types";
import { playersOf } from "../campaign/words";
import type { Theatre } from "../CampaignFrame";
import type { Briefing, MapSide } from "../types";
import { sidePath } from "../umpire/SideButtons";

export type Scenario = Schemas["Scenario"];

/** No side's name begins with a space. */
const NO_SIDE = " none";

const mannedSides = ({ sides }: Briefing): MapSide[] =>
  sides.filter((side) => playersOf(side).length);

/** The sides that have players, and the scenario's own while there is room for another. */
function seatsIn(scenario: Scenario, briefing: Briefing): Option<string>[] {
  const manned = mannedSides(briefing);
  const free = scenario.sides.filter(({ name }) => !manned.some((side) => side.name === name));
  return [
    ...manned.map(({ name, commands }): Option<string> => {
      const allies = listed(commands.flatMap((command) => command.name ?? []));
      return [name, `Yes, for ${name}, with ${allies}`];
    }),
    ...(manned.length < scenario.sides.length ? free : []).map(({ name }): Option<string> => [
      name,
      `Yes, for ${name}`,
    ]),
  ];
}

async function changeGame(path: string, game: string): Promise<void> {
  const { body, etag } = await call<Campaign>("GET", path);
  await put(path, { name: body.name, description: body.description, game }, { ifMatch: etag });
}

async function seatUmpire(path: string, { sides, umpire }: Briefing, name: string): Promise<void> {
  const allies = sides.filter((side) => side.name === name).flatMap(playersOf);
  await put(sidePath(path, name), { players: [...allies, umpire] });
}

export function ChooseButton(props: { scenario: Scenario; theatre: Theatre }): JSX.Element {
  const { scenario, theatre } = props;
  const { campaign, briefing, atlas } = theatre;
  const { route } = useLocation();
  const path = `/campaigns/${campaign.id}`;
  const words = `Play ${scenario.name}`;
  const newGame = scenario.game !== campaign.game && scenario.game;
  const replaces = !!atlas.layout.sheets?.length;

  /** The umpire sits down first, so that there is never an enemy unit for them to see. */
  async function choose(side: string): Promise<void> {
    if (!side) throw faultAt("/side", "Say whether you will play.");
    if (newGame) await changeGame(path, newGame);
    if (side !== NO_SIDE) await seatUmpire(path, briefing, side);
    await post(`${path}/scenario`, { scenario: scenario.id });
    route(`${path}/sides`);
  }

  if (mannedSides(briefing).length > scenario.sides.length)
    return (
      <Notice>
        <p>
          This one has {scenario.sides.length} sides, but there are players on more.{" "}
          <a href={`${path}/sides`}>Move some</a> to choose it.
        </p>
      </Notice>
    );
  if (!briefing.sees_all && !newGame && !replaces)
    return (
      <ActionButton look="primary" work={() => choose(NO_SIDE)}>
        {words}
      </ActionButton>
    );
  return (
    <DeedButton
      words={words}
      look="primary"
      title={scenario.name}
      submit={replaces ? "Replace the map" : "Lay it out"}
      subject={path}
      initial={{ side: "" }}
      send={({ side }) => choose(briefing.sees_all ? side : NO_SIDE)}
    >
      {({ bind }) => (
        <>
          {briefing.sees_all && (
            <>
              <p>
                If you play, you see only your own side. If not, you see every side's units, and
                should you take a side later, all the players are told so. They are told now, if you
                play and another side has units or a list already.
              </p>
              <SelectField
                label="Will you play too?"
                options={[
                  ["", "Choose…"],
                  ...seatsIn(scenario, briefing),
                  [NO_SIDE, "No, I will only umpire"],
                ]}
                {...bind("side")}
              />
            </>
          )}
          {newGame && (
            <Notice>
              The campaign's game will change from {gameName(campaign.game)} to {gameName(newGame)},
              which this scenario's armies are made for.
            </Notice>
          )}
          {replaces && (
            <Notice tone="caution">
              The present map's terrain, places and terms will be lost, with every counter on it.
              Players stay on their sides.
            </Notice>
          )}
        </>
      )}
    </DeedButton>
  );
}
