import type { JSX } from "preact";
import { SelectField, TextField } from "../components/fields";
import { Loaded } from "../components/Loaded";
import { useLoad } from "../lib/useLoad";
import type { Values } from "../lib/useDraft";
import type { Club } from "../lib/types";
import { getClubPlayers } from "./clubPlayers";
import { DeedButton } from "../components/DeedButton";
import { filled } from "../lib/filled";
import type { LeagueInClub } from "./LeagueFrame";
import { nameOptions, NOBODY_YET } from "./words";

interface Challenge {
  player: string;
  opponent: string;
  due_on: string;
}

function ChallengeFields({ club, values, bind }: Values<Challenge> & { club: Club }): JSX.Element {
  const load = useLoad(club.id, () => getClubPlayers(club));
  return (
    <Loaded from={load}>
      {(people) => (
        <>
          {club.role === "organiser" && (
            <SelectField label="Player" options={nameOptions(people)} {...bind("player")} />
          )}
          <SelectField
            label="Opponent"
            options={[
              NOBODY_YET,
              ...nameOptions(people.filter(({ player }) => player !== values.player)),
            ]}
            {...bind("opponent")}
          />
          <TextField label="Play it by" type="date" hint="Optional." {...bind("due_on")} />
        </>
      )}
    </Loaded>
  );
}

/** Anyone can challenge in an open league. An organiser can add a game to any. */
export function ChallengeButton({
  league,
  club,
  reload,
}: LeagueInClub & { reload: () => Promise<void> }): JSX.Element | null {
  const open = league.settings.format === "open";
  if (!club.role || league.closed_at || (!open && club.role !== "organiser")) return null;
  return (
    <DeedButton<Challenge>
      words={open ? "Challenge someone" : "Add a game"}
      look={open ? "primary" : undefined}
      title={open ? "Challenge someone" : "Add a game outside the rounds"}
      submit={open ? "Make the challenge" : "Add the game"}
      subject={league.id}
      initial={{ player: club.player ?? "", opponent: "", due_on: "" }}
      send={(values, draft) => draft.create(`/campaigns/${league.id}/fixtures`, filled(values))}
      reload={reload}
    >
      {(draft) => <ChallengeFields club={club} {...draft} />}
    </DeedButton>
  );
}
