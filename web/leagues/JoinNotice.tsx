import type { JSX } from "preact";
import { ActionButton } from "../components/ActionButton";
import { Notice } from "../components/Notice";
import { put } from "../lib/api";
import type { LeagueInClub } from "./LeagueFrame";
import type { Entrant } from "./types";

interface Props extends LeagueInClub {
  entrants: Entrant[];
  reload: () => Promise<void>;
}

/** For a member of the club who has never been in the league. */
export function JoinNotice({ league, club, entrants, reload }: Props): JSX.Element | null {
  const me = club.player;
  if (!me || !club.role || league.closed_at || entrants.some(({ player }) => player === me))
    return null;
  const late = league.round !== null && league.settings.format !== "open";
  const join = (): Promise<void> => put(`/campaigns/${league.id}/entrants/${me}`, {}).then(reload);
  return (
    <div class="screen-only">
      <Notice>
        <p>You are not in this league.{late && " Join now, and you play from the next round."}</p>
        <ActionButton work={join}>Join the league</ActionButton>
      </Notice>
    </div>
  );
}
