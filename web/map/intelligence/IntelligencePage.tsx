// All that one side knows as a turn opens, in words and on its map.
import type { JSX } from "preact";
import { SelectField, type Option } from "../../components/fields";
import { Loaded as WhenLoaded, LoadedPage } from "../../components/Loaded";
import { Section } from "../../components/Page";
import { PrintButton } from "../../components/PrintButton";
import { get, withQuery } from "../../lib/api";
import type { Schemas } from "../../lib/types";
import { nothingMore, useTheatre, type Loaded } from "../campaign/useTheatre";
import { turnName } from "../campaign/words";
import { CampaignFrame } from "../CampaignFrame";
import type { View } from "../types";
import { KnownMap, useFinder } from "./KnownMap";
import { diaryLines, dispatchLines, getDiary, Lines } from "./Lines";
import { OrderOfBattle } from "./OrderOfBattle";
import { SideChoice, underFog, useSight, useViewpoint } from "./viewpoint";

function Intelligence({ path, briefing, atlas }: Loaded): JSX.Element {
  const viewpoint = useViewpoint(briefing, {
    side: briefing.side ?? briefing.sides[0]?.name ?? "",
    turn: briefing.turn,
  });
  const { side, turn } = viewpoint;
  const query = { side, turn: String(turn) };
  const sight = useSight(briefing, viewpoint, () =>
    Promise.all([
      get<View>(withQuery(`${path}/view`, query)),
      get<Schemas["Intelligence"]>(withQuery(`${path}/intelligence`, query)),
      getDiary(path, turn, side),
    ]),
  );
  const finder = useFinder();
  const turns = Array.from({ length: briefing.turn }, (_, back): Option<string> => {
    const number = briefing.turn - back;
    return [String(number), turnName(briefing, number)];
  });
  return (
    <>
      <div class="campaign-choices">
        <SelectField
          label="Report for"
          name="turn"
          value={query.turn}
          options={turns}
          onChange={(chosen) => viewpoint.move({ turn: Number(chosen) })}
        />
        <SideChoice briefing={briefing} viewpoint={viewpoint} />
        <PrintButton />
      </div>
      <WhenLoaded from={sight}>
        {([view, { enemies }, diary]) => (
          <div class="campaign-desk" aria-busy={sight.stale}>
            <h2 class="print-only">
              Secret: {view.side}. {turnName(briefing, view.turn)}
            </h2>
            <KnownMap atlas={atlas} view={view} finder={finder} />
            <div class="stack">
              <Section title="Dispatches">
                <Lines
                  lines={dispatchLines(view)}
                  find={finder.find}
                  none={
                    view.turn > 1
                      ? `Our units saw nothing in turn ${view.turn - 1}.`
                      : "The first will come when turn 1 is resolved."
                  }
                />
              </Section>
              <OrderOfBattle atlas={atlas} enemies={enemies} find={finder.find} />
              <Section title="Diary">
                <Lines
                  lines={diaryLines(atlas, diary, false)}
                  find={finder.find}
                  none="No battles, losses or rulings this turn."
                />
              </Section>
            </div>
          </div>
        )}
      </WhenLoaded>
    </>
  );
}

export function IntelligencePage({ id }: { id: string }): JSX.Element {
  return (
    <LoadedPage from={useTheatre(id, nothingMore)}>
      {(loaded) => (
        <CampaignFrame {...loaded}>
          {underFog(loaded.briefing) ?? <Intelligence {...loaded} />}
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
