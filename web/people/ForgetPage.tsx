import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ConfirmButton } from "../components/ActionButton";
import { LoadedPage } from "../components/Loaded";
import { Page } from "../components/Page";
import { get, post } from "../lib/api";
import type { Club, Player } from "../lib/types";
import { useLoad } from "../lib/useLoad";

function Consequences({ player, me }: { player: Player; me: boolean }): JSX.Element {
  const [Their, their] = me ? ["Your", "your"] : ["Their", "their"];
  return (
    <ul class="people-consequences">
      <li>
        {Their} name becomes “Former player”, with a number. It is also taken out of the club's
        titles, stories and other writing. To have a nickname or an older name taken out too, an
        organiser first adds it as a guest, and merges the two.
      </li>
      <li>{Their} battles stay, so opponents keep their records, places and ratings.</li>
      <li>
        {me ? "You" : "They"} drop out of running leagues, and {their} unplayed fixtures are void.
      </li>
      {player.role !== "guest" && (
        <li>
          The photos that {me ? "you" : "they"} added are deleted. {Their} account leaves the club,
          and keeps its armies and other clubs.
        </li>
      )}
    </ul>
  );
}

export function ForgetPage({ id }: { id: string }): JSX.Element {
  const { route } = useLocation();
  const load = useLoad(id, async () => {
    const player = await get<Player>(`/players/${id}`);
    return { player, club: await get<Club>(`/clubs/${player.club}`) };
  });

  return (
    <LoadedPage from={load}>
      {({ player, club }) => {
        const me = player.id === club.player;
        const players = `/clubs/${club.id}/players`;
        const forget = (): Promise<void> =>
          post(`/players/${id}/forget`).then(() => route(me ? "/" : players, true));
        return (
          <Page
            title={me ? `Be forgotten by ${club.name}` : `Forget ${player.name}`}
            back={{ href: players, label: "Players" }}
            narrow
          >
            {player.forgotten ? (
              <p>This player has been forgotten already.</p>
            ) : me || club.role === "organiser" ? (
              <div class="card stack">
                <Consequences player={player} me={me} />
                <ConfirmButton
                  look="danger"
                  question={me ? "Be forgotten for good?" : `Forget ${player.name} for good?`}
                  consequence="Nobody can undo this."
                  work={forget}
                >
                  {me ? "Forget me" : "Forget them"}
                </ConfirmButton>
              </div>
            ) : (
              <p>Only the player or an organiser can do this.</p>
            )}
          </Page>
        );
      }}
    </LoadedPage>
  );
}
