// The campaign turn by turn: where the units stood, what they were ordered, and what came of it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Loaded as WhenLoaded, LoadedPage } from "../../components/Loaded";
import { Section } from "../../components/Page";
import { ReplayControls } from "../../components/ReplayControls";
import { get, getAll, withQuery } from "../../lib/api";
import { listed } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import { nothingMore, useTheatre, type Loaded } from "../campaign/useTheatre";
import { engagementWords, turnName } from "../campaign/words";
import { CampaignFrame } from "../CampaignFrame";
import type { Unit, View } from "../types";
import { KnownMap, useFinder } from "./KnownMap";
import { getDiary } from "./Lines";
import { TurnNews } from "./TurnNews";
import { SideChoice, underFog, useSight, useViewpoint, type Viewpoint } from "./viewpoint";

type Engagement = Schemas["Engagement"];

/** A slider passes many turns on its way, and only the one that it rests on is fetched. */
const REST_MS = 200;

/** The unit with the route or target that it was given, in place of its standing one. */
function asOrdered(unit: Unit, given: Schemas["MapOrders"][]): Unit {
  const orders = given.find(({ side }) => side === unit.side)?.orders ?? [];
  let { path, target } = unit;
  for (const order of orders.filter((order) => order.unit === unit.number))
    if (order.order === "move") [path, target] = [order.path, undefined];
    else if (order.order === "fire") [path, target] = [undefined, order.target];
    else if (order.order === "hold" || order.order === "deploy") path = undefined;
  return { ...unit, path, target };
}

async function getFrame({ path, briefing }: Loaded, { side, turn }: Viewpoint) {
  const sides = side ? [side] : briefing.sides.map(({ name }) => name);
  const query = { turn: String(turn), side, everything: side ? null : "true" };
  const [view, diary, met, ...given] = await Promise.all([
    get<View>(withQuery(`${path}/view`, query)),
    getDiary(path, turn, side),
    getAll<Engagement>(`${path}/engagements`),
    ...sides.map((name) =>
      get<Schemas["MapOrders"]>(`${path}/turns/${turn}/orders/${encodeURIComponent(name)}`),
    ),
  ]);
  const battles = met.filter(
    (battle) =>
      (!side || battle.sides.includes(side)) &&
      Math.min(battle.turn + 1, battle.settled_in ?? briefing.turn) <= turn &&
      turn <= (battle.settled_in ?? briefing.turn),
  );
  const units = view.units.map((unit) => asOrdered(unit, given));
  return { view: { ...view, units }, diary, battles };
}

function outcomeWords({ status, kept, settled_in }: Engagement, turn: number): string {
  if (settled_in !== turn) return "Still to be fought.";
  if (status === "released") return "The forces parted without a fight.";
  return `${listed(kept) || "Nobody"} kept the field.`;
}

function Battles(props: { path: string; battles: Engagement[]; turn: number }): JSX.Element {
  return (
    <Section title="Battles">
      <ul class="rows">
        {props.battles.map((engagement) => {
          const { id, battle } = engagement;
          return (
            <li key={id} class="row">
              <div>
                <a href={battle ? `/battles/${battle}` : `${props.path}/engagements/${id}`}>
                  {engagementWords(engagement)}
                </a>
                <small>{outcomeWords(engagement, props.turn)}</small>
              </div>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Replay(loaded: Loaded): JSX.Element {
  const { path, briefing, atlas } = loaded;
  const viewpoint = useViewpoint(briefing, { side: "", turn: 1 });
  const sight = useSight(briefing, viewpoint, () => getFrame(loaded, viewpoint));
  const finder = useFinder();
  const [wanted, setWanted] = useState(viewpoint.turn);
  const latest = useRef(viewpoint);
  latest.current = viewpoint;
  useEffect(() => {
    if (wanted === latest.current.turn) return undefined;
    const timer = setTimeout(() => latest.current.move({ turn: wanted }), REST_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  useEffect(() => setWanted(viewpoint.turn), [viewpoint.turn]);
  const waiting = sight.stale || wanted !== viewpoint.turn;

  return (
    <>
      <div class="campaign-choices">
        <SideChoice briefing={briefing} viewpoint={viewpoint} orAll />
      </div>
      <WhenLoaded from={sight}>
        {({ view, diary, battles }) => (
          <div class="campaign-desk">
            <KnownMap atlas={atlas} view={view} battles={battles} finder={finder}>
              <ReplayControls
                unit="Turn"
                step={wanted}
                count={briefing.turn}
                where={turnName(briefing, wanted)}
                waiting={waiting}
                onStep={setWanted}
              />
            </KnownMap>
            <div class="stack" aria-busy={waiting}>
              {battles.length > 0 && <Battles path={path} battles={battles} turn={view.turn} />}
              <TurnNews atlas={atlas} view={view} diary={diary} find={finder.find} />
            </div>
          </div>
        )}
      </WhenLoaded>
    </>
  );
}

export function ReplayPage({ id }: { id: string }): JSX.Element {
  return (
    <LoadedPage from={useTheatre(id, nothingMore)}>
      {(loaded) => (
        <CampaignFrame {...loaded}>
          {underFog(loaded.briefing) ?? <Replay {...loaded} />}
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
