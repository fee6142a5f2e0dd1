import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton, ConfirmButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { Loaded } from "../components/Loaded";
import { Section } from "../components/Page";
import { SecretLink } from "../components/Secret";
import { getAll, post, remove } from "../lib/api";
import { dotted, formatInstant } from "../lib/format";
import type { Club, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";

type Invite = Schemas["Invite"];

export function InviteButton({
  club,
  onMade,
}: {
  club: Club;
  onMade?: () => Promise<void>;
}): JSX.Element {
  const [invite, setInvite] = useState<Invite>();

  async function make(): Promise<void> {
    setInvite(await post(`/clubs/${club.id}/invites`));
    await onMade?.();
  }

  return (
    <>
      <ActionButton look="primary" work={make}>
        Invite players
      </ActionButton>
      {invite?.url && (
        <Dialog title={`Invite players to ${club.name}`} onClose={() => setInvite(undefined)}>
          <SecretLink
            label="Invitation link"
            url={invite.url}
            hint={`Anyone with it can join, until ${formatInstant(invite.expires_at)}. It is not shown again, but you can always make another.`}
          />
        </Dialog>
      )}
    </>
  );
}

export function Invites({ club }: { club: Club }): JSX.Element {
  const path = `/clubs/${club.id}/invites`;
  const invites = useLoad(path, () => getAll<Invite>(path));
  const row = (invite: Invite): JSX.Element => (
    <li key={invite.id} class="row">
      <div>
        <strong>Link of {formatInstant(invite.created_at)}</strong>
        <small>
          {dotted(`${invite.uses} joined`, `Open until ${formatInstant(invite.expires_at)}`)}
        </small>
      </div>
      <ConfirmButton
        look="quiet"
        question="Withdraw this invitation?"
        consequence="Its link stops working. Those who have joined by it stay."
        work={() => remove(`${path}/${invite.id}`).then(invites.reload)}
      >
        Withdraw
      </ConfirmButton>
    </li>
  );
  return (
    <Section title="Invitations">
      <p>One link serves the whole club. Send it round, or let them scan it.</p>
      <InviteButton club={club} onMade={invites.reload} />
      <Loaded from={invites}>
        {(all) => all.length > 0 && <ul class="rows">{all.map(row)}</ul>}
      </Loaded>
    </Section>
  );
}
