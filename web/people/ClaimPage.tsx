import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backTo } from "../clubs/ClubFrame";
import { ActionButton } from "../components/ActionButton";
import { TextField } from "../components/fields";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Page } from "../components/Page";
import { get, getAll, post, remove } from "../lib/api";
import { counted, dotted } from "../lib/format";
import type { Club, Player, Statistic } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { canBeClaimed, type Claim } from "./guests";

const MOST_WITHOUT_SEARCH = 8;

interface RowProps {
  guest: Player;
  played: number;
  claim?: Claim;
  reload: () => Promise<void>;
}

function GuestRow({ guest, played, claim, reload }: RowProps): JSX.Element {
  const path = `/clubs/${guest.club}/claims`;
  return (
    <li class="row people-row">
      <div>
        <a href={`/players/${guest.id}`}>
          <strong>{guest.name}</strong>
        </a>
        <small>{dotted(counted(played, "battle"), claim && "Waiting for an organiser")}</small>
      </div>
      <ActionButton
        label={`${claim ? "Withdraw" : "This is me"}: ${guest.name}`}
        work={() =>
          (claim ? remove(`${path}/${claim.id}`) : post(path, { guest: guest.id })).then(reload)
        }
      >
        {claim ? "Withdraw" : "This is me"}
      </ActionButton>
    </li>
  );
}

export function ClaimPage({ id }: { id: string }): JSX.Element {
  const [sought, setSought] = useState("");
  const load = useLoad(id, async () => {
    const [club, players, claims, totals] = await Promise.all([
      get<Club>(`/clubs/${id}`),
      getAll<Player>(`/clubs/${id}/players`),
      getAll<Claim>(`/clubs/${id}/claims`),
      getAll<Statistic>(`/stats?by=player&club=${id}`),
    ]);
    return {
      club,
      guests: players.filter(canBeClaimed),
      claims: claims.filter(({ claimant }) => claimant === club.player),
      played: new Map(totals.map(({ player, played }) => [player, played])),
    };
  });

  return (
    <LoadedPage from={load}>
      {({ club, guests, claims, played }) => {
        const shown = guests.filter(({ name }) =>
          name.toLowerCase().includes(sought.trim().toLowerCase()),
        );
        return (
          <Page
            title="Is one of these you?"
            back={backTo(club)}
            about="These guests have no login. If you played under one of their names, an organiser can make that record yours."
            actions={
              <a class="button primary" href={`/clubs/${id}`}>
                {claims.length ? "Go to the club" : "None of these is me"}
              </a>
            }
            narrow
          >
            {claims.length > 0 && (
              <Notice tone="good">
                The organisers have been asked. Once one agrees, those battles are yours.
              </Notice>
            )}
            {guests.length > MOST_WITHOUT_SEARCH && (
              <TextField
                label="Find a name"
                type="search"
                name="sought"
                value={sought}
                onChange={setSought}
              />
            )}
            {shown.length ? (
              <ul class="rows">
                {shown.map((guest) => (
                  <GuestRow
                    key={guest.id}
                    guest={guest}
                    played={played.get(guest.id) ?? 0}
                    claim={claims.find((claim) => claim.guest === guest.id)}
                    reload={load.reload}
                  />
                ))}
              </ul>
            ) : (
              <p>{guests.length ? "No guest has that name." : "The club has no guests."}</p>
            )}
          </Page>
        );
      }}
    </LoadedPage>
  );
}
