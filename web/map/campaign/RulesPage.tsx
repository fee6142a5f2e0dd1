// All that a player needs to know of a map campaign, on one page to print.
import type { JSX } from "preact";
import { LoadedPage } from "../../components/Loaded";
import { Section } from "../../components/Page";
import { PrintButton } from "../../components/PrintButton";
import { getProse, Prose, type LeagueProse } from "../../leagues/Prose";
import { Armies, datesOf, Scoring } from "../../leagues/RulesPage";
import { settingsOf } from "../../leagues/types";
import { counted, dotted, listed } from "../../lib/format";
import { cellOf, type Atlas } from "../atlas";
import { CampaignFrame } from "../CampaignFrame";
import type { UnitType } from "../types";
import { CounterChip } from "../view/chips";
import { cellName } from "../view/geometry";
import { useTheatre, type Loaded } from "./useTheatre";
import { deadlineWords, fogWords, paceWords, victoryWords } from "./words";

function Dates({ campaign, club, briefing }: Loaded): JSX.Element {
  const settings = settingsOf(campaign);
  const days = briefing.pace.turn_days;
  return (
    <Section title="Dates and deadlines">
      <p>
        {datesOf(settings, "The campaign")} Orders are due by {settings.deadline_time} on a turn's
        last day, in the club's time zone ({club.time_zone}).{" "}
        {briefing.deadline && !!days && `Deadlines are ${counted(days, "day")} apart.`}
      </p>
      {briefing.stage === "playing" && (
        <p>
          It is turn {briefing.turn}. {deadlineWords(briefing)}
        </p>
      )}
      <p>{paceWords(briefing)} A unit with no new orders keeps its standing ones.</p>
      <p>{fogWords(briefing)}</p>
    </Section>
  );
}

function Places({ layout: { places } }: Atlas): JSX.Element | null {
  if (!places?.length) return null;
  return (
    <Section title="Places">
      <p>A place changes hands when a side holds it alone.</p>
      <ul class="campaign-key">
        {places.map(({ name, at, points, holder }) => (
          <li key={at.join()}>
            <div>
              <strong>{name}</strong>
              <small>
                {dotted(
                  cellName(cellOf(at)),
                  counted(points ?? 0, "point"),
                  holder && `First holder: ${holder}`,
                )}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function typeWords({ speed, air, artillery, lift, sees_far, scout }: UnitType): string {
  return dotted(
    speed ? `${counted(speed, "cell")} a turn` : "Must be carried",
    air && "Flies",
    artillery && "Fires",
    lift && `Carries ${lift} loads`,
    sees_far && "Sees far",
    scout && "Not halted by contact",
  );
}

function Types({ layout: { types, limits, options } }: Atlas): JSX.Element {
  const most = (["unit", "zone", "mine", "obstruction"] as const).map((noun) =>
    counted(limits?.[`${noun}s`] ?? 0, noun),
  );
  return (
    <Section title="Units and their speeds">
      <ul class="campaign-key">
        {types?.map((type) => (
          <li key={type.name}>
            <CounterChip colour={7} symbol={type.symbol ?? undefined} />
            <div>
              <strong>{type.title ?? type.name}</strong>
              <small>{typeWords(type)}</small>
            </div>
          </li>
        ))}
      </ul>
      <p>
        A side may have up to {listed(most)}.{" "}
        {!!options?.zone_reach && `A zone reaches up to ${counted(options.zone_reach, "cell")}. `}
        {options?.free_rally && "A rally point may be anywhere. "}
        {options?.classic_zones && "Control zones keep their square shapes on hexes."}
      </p>
    </Section>
  );
}

function Rules(props: Loaded & { prose: LeagueProse }): JSX.Element {
  const { campaign, briefing, atlas, prose } = props;
  return (
    <div class="stack league-sheet">
      {prose.description && <Prose of={prose} part="description" />}
      <Dates {...props} />
      <Section title="Victory conditions">
        <p>{victoryWords(briefing)} Sides that are level share the victory.</p>
        {prose.victory_conditions && <Prose of={prose} part="victory_conditions" />}
      </Section>
      {prose.house_rules && (
        <Section title="House rules">
          <Prose of={prose} part="house_rules" />
        </Section>
      )}
      <Places {...atlas} />
      <Types {...atlas} />
      <Armies league={campaign} rounds={[]} />
      <Scoring league={campaign} />
      <a class="button" href="/rules/tcs">
        How units move and what they see
      </a>
    </div>
  );
}

export function RulesPage({ id }: { id: string }): JSX.Element {
  const load = useTheatre(id, async () => ({ prose: await getProse(id) }));
  return (
    <LoadedPage from={load}>
      {(loaded) => (
        <CampaignFrame {...loaded} actions={<PrintButton />}>
          <Rules {...loaded} />
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
