import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LoadedPage } from "../components/Loaded";
import { Section } from "../components/Page";
import { get, getAll } from "../lib/api";
import { counted, dotted } from "../lib/format";
import type { Club, Player } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { Claims } from "../people/Claims";
import { canBeClaimed } from "../people/guests";
import { ClubFrame } from "./ClubFrame";
import { GuestDialog } from "./GuestDialog";
import { Invites } from "./Invites";
import { PlayerDialog } from "./PlayerDialog";

const roleNames = { organiser: "Organiser", member: "Member", guest: "Guest" };

function Roll(props: { club: Club; players: Player[]; reload: () => Promise<void> }): JSX.Element {
  const { club, players, reload } = props;
  const [editing, setEditing] = useState<Player | "new guest">();
  const close = (): void => setEditing(undefined);
  const present = players.filter(({ active }) => active);
  const former = players.filter(({ active }) => !active);

  const row = (player: Player): JSX.Element => (
    <li key={player.id} class="row">
      <div>
        <a href={`/players/${player.id}`}>
          <strong>{player.name}</strong>
        </a>
        <small>
          {dotted(
            player.forgotten ? "Forgotten" : roleNames[player.role],
            player.id === club.player && "You",
          )}
        </small>
      </div>
      {!player.forgotten && (club.role === "organiser" || player.id === club.player) && (
        <button
          type="button"
          class="button quiet"
          aria-label={`Edit ${player.name}`}
          onClick={() => setEditing(player)}
        >
          Edit
        </button>
      )}
    </li>
  );
  const addGuest = club.role && !club.demo && (
    <button type="button" class="button quiet" onClick={() => setEditing("new guest")}>
      Add a guest
    </button>
  );

  return (
    <div class="stack">
      {club.role && <Claims club={club} onAnswered={reload} />}
      <Section title={counted(present.length, "player")} action={addGuest}>
        <ul class="rows">{present.map(row)}</ul>
        {club.role && players.some(canBeClaimed) && (
          <p class="hint">
            Were your earlier games recorded under a guest's name?{" "}
            <a href={`/clubs/${club.id}/claim`}>Claim them</a>.
          </p>
        )}
      </Section>
      {former.length > 0 && (
        <Section title="Former players">
          <ul class="rows">{former.map(row)}</ul>
        </Section>
      )}
      {editing === "new guest" ? (
        <GuestDialog club={club} players={players} onAdded={reload} onClose={close} />
      ) : (
        editing && <PlayerDialog club={club} player={editing} onChanged={reload} onClose={close} />
      )}
    </div>
  );
}

export function PlayersPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () =>
    Promise.all([get<Club>(`/clubs/${id}`), getAll<Player>(`/clubs/${id}/players`)]),
  );
  return (
    <LoadedPage from={load}>
      {([club, players]) => (
        <ClubFrame club={club}>
          <div class="columns">
            <Roll club={club} players={players} reload={load.reload} />
            {club.role === "organiser" && <Invites club={club} />}
          </div>
        </ClubFrame>
      )}
    </LoadedPage>
  );
}
