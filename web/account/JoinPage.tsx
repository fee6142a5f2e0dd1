import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { ActionButton } from "../components/ActionButton";
import { Segments } from "../components/fields";
import { LoadedPage } from "../components/Loaded";
import { Page } from "../components/Page";
import { get, getAll, post } from "../lib/api";
import { useSession } from "../lib/session";
import type { Player, Schemas } from "../lib/types";
import { useHash } from "../lib/useHash";
import { useLoad } from "../lib/useLoad";
import { canBeClaimed } from "../people/guests";
import { LogInForm, SignUpForm } from "./LoginForms";

const ways = [
  ["new", "I am new"],
  ["known", "I have one"],
] as const;

export function JoinPage(): JSX.Element {
  const { user } = useSession();
  const { route } = useLocation();
  const code = useHash();
  const path = `/invites/${encodeURIComponent(code)}`;
  const invite = useLoad(path, () => get<Schemas["InvitePreview"]>(path));
  const [way, setWay] = useState<"new" | "known">("new");

  async function join(): Promise<void> {
    const { club } = await post<Schemas["Membership"]>(`${path}/accept`);
    const players = await getAll<Player>(`/clubs/${club}/players`);
    route(players.some(canBeClaimed) ? `/clubs/${club}/claim` : `/clubs/${club}`, true);
  }

  if (invite.problem?.status === 404)
    return (
      <Page title="This invitation does not work" narrow>
        <p>
          It has expired or been withdrawn, or part of the link is missing. Ask the organiser for
          another.
        </p>
      </Page>
    );
  return (
    <LoadedPage from={invite}>
      {({ club_name }) => (
        <Page title={`Join ${club_name}`} about="You have been invited to this club." narrow>
          <div class="card stack">
            {user && !user.demo_club ? (
              <ActionButton look="primary" work={join}>
                Join as {user.username}
              </ActionButton>
            ) : (
              <>
                <Segments
                  label="Your account"
                  name="way"
                  value={way}
                  onChange={setWay}
                  options={ways}
                />
                {way === "new" ? (
                  <SignUpForm submit="Sign up and join" invite={code} then={join} />
                ) : (
                  <LogInForm submit="Log in and join" then={join} />
                )}
              </>
            )}
          </div>
        </Page>
      )}
    </LoadedPage>
  );
}
