import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GuestDialog } from "../../clubs/GuestDialog";
import { ConfirmButton } from "../../components/ActionButton";
import { LoadedPage } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { getAll, remove } from "../../lib/api";
import type { Player } from "../../lib/types";
import { Roster } from "../campaign/Roster";
import { useTheatre } from "../campaign/useTheatre";
import { fogWords, holderOf } from "../campaign/words";
import { CampaignFrame } from "../CampaignFrame";
import type { MapSide } from "../types";
import { SideMark } from "../view/chips";
import { COLOURS, HandOverButton, SideButton, sidePath, type Muster } from "./SideButtons";

function SideCard(props: Muster & { side: MapSide }): JSX.Element {
  const { path, briefing, side, reload } = props;
  return (
    <article class="card stack tight" aria-label={side.name}>
      <h3>
        <SideMark colour={side.colour}>{side.name}</SideMark>
      </h3>
      {!side.commands.length && <p class="hint">No players yet.</p>}
      <ul class="campaign-rows">
        {side.commands.map((command) => (
          <li key={command.id} class="row">
            <div>
              {holderOf(command)}
              {command.guest && (
                <small>A guest. Their own side or the umpire gives their orders.</small>
              )}
            </div>
            <HandOverButton {...props} command={command} />
          </li>
        ))}
      </ul>
      <div class="buttons">
        <SideButton {...props} />
        {briefing.stage === "setting_up" && (
          <ConfirmButton
            look="quiet"
            label={`Remove ${side.name}`}
            question={`Remove ${side.name}?`}
            consequence="Every unit that it has placed goes with it."
            work={() => remove(sidePath(path, side.name)).then(reload)}
          >
            Remove
          </ConfirmButton>
        )}
      </div>
    </article>
  );
}

function Sides(muster: Muster): JSX.Element {
  const { path, club, briefing, players, reload } = muster;
  const [adding, setAdding] = useState(false);
  if (!briefing.may.includes("run"))
    return (
      <>
        <Notice>The umpire and the club's organisers choose the sides, until the end.</Notice>
        <Roster briefing={briefing} />
      </>
    );
  return (
    <Section title="Sides and players" action={<a href={`${path}/umpire`}>Back to the desk</a>}>
      <p class="hint">
        From two to eight sides. A side's players share what it knows, and each commands their own
        units. {fogWords(briefing)}
      </p>
      <div class="columns">
        {briefing.sides.map((side) => (
          <SideCard key={side.name} {...muster} side={side} />
        ))}
      </div>
      <div class="buttons">
        {briefing.sides.length < COLOURS.length && <SideButton {...muster} />}
        <button type="button" class="button" onClick={() => setAdding(true)}>
          Add a guest to the club
        </button>
      </div>
      {adding && (
        <GuestDialog
          club={club}
          players={players}
          onAdded={reload}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}

export function SidesPage({ id }: { id: string }): JSX.Element {
  const load = useTheatre(id, async ({ club }) => ({
    players: club.role ? await getAll<Player>(`/clubs/${club.id}/players`) : [],
  }));
  return (
    <LoadedPage from={load}>
      {(muster) => (
        <CampaignFrame {...muster}>
          <Sides {...muster} />
        </CampaignFrame>
      )}
    </LoadedPage>
  );
}
