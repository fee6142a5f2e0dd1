// A side's order of battle.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { SelectField } from "../../components/fields";
import { LoadedPage } from "../../components/Loaded";
import { Empty } from "../../components/Notice";
import { Section } from "../../components/Page";
import { PrintButton } from "../../components/PrintButton";
import { withQuery } from "../../lib/api";
import { useLoad } from "../../lib/useLoad";
import { CampaignFrame, getTheatre, type Theatre } from "../CampaignFrame";
import type { MapSide } from "../types";
import { AssignButton } from "./AssignButton";
import { CommandSection } from "./CommandSection";
import { CounterRows } from "./CounterRows";
import { DamagePrompts } from "./Damage";
import { getMuster, type MusterProps } from "./muster";

function sideShown({ briefing }: Theatre, asked?: string): MapSide | undefined {
  const { sides, side, sees_all } = briefing;
  const own = sides.find(({ name }) => name === side);
  return sees_all ? (sides.find(({ name }) => name === asked) ?? own ?? sides[0]) : own;
}

function SidePicker({ briefing, side }: MusterProps): JSX.Element {
  const { path, route } = useLocation();
  return (
    <div class="league-choice">
      <SelectField
        label="Side"
        name="side"
        options={briefing.sides.map(({ name }) => [name, name])}
        value={side.name}
        onChange={(name) => route(withQuery(path, { side: name }))}
      />
    </div>
  );
}

function OrderOfBattle(props: MusterProps): JSX.Element {
  const { campaign, briefing, commands, view } = props;
  const unassigned = view.units.filter(({ command }) => commands.every(({ id }) => id !== command));
  return (
    <>
      {briefing.sees_all && <SidePicker {...props} />}
      <DamagePrompts {...props} />
      {commands.map((command) => (
        <CommandSection key={command.id} {...props} command={command} />
      ))}
      {unassigned.length > 0 && (
        <Section title="Under no command">
          <p class="hint">Any of the side's players can order these.</p>
          <CounterRows {...props} units={unassigned} />
        </Section>
      )}
      {!view.units.length && !view.fallen.length && (
        <Empty icon="flag">
          <p>This side has no counters on the map yet.</p>
          {briefing.may.includes("place") && (
            <a class="button" href={`/campaigns/${campaign.id}/place`}>
              Place counters
            </a>
          )}
        </Empty>
      )}
      {view.fallen.length > 0 && (
        <Section title="The fallen">
          <CounterRows {...props} units={view.fallen} />
        </Section>
      )}
    </>
  );
}

export function ForcesPage({ id }: { id: string }): JSX.Element {
  const { query } = useLocation();
  const load = useLoad(`${id} ${query.side ?? ""}`, async () => {
    const theatre = await getTheatre(id);
    const side = sideShown(theatre, query.side);
    return { theatre, muster: side && (await getMuster(theatre, side)) };
  });
  return (
    <LoadedPage from={load}>
      {({ theatre, muster }) => {
        const props = muster && { ...theatre, ...muster, reload: load.reload };
        const actions = props && (
          <>
            <AssignButton {...props} />
            <PrintButton />
          </>
        );
        return (
          <CampaignFrame {...theatre} actions={actions}>
            {props ? (
              <OrderOfBattle {...props} />
            ) : (
              <Empty icon="army">
                <p>
                  {theatre.briefing.sides.length
                    ? "Each side's forces are secret until the campaign is over. To command one, ask the umpire for a side."
                    : "There are no sides yet. The umpire makes them."}
                </p>
              </Empty>
            )}
          </CampaignFrame>
        );
      }}
    </LoadedPage>
  );
}
