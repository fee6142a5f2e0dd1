import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { ActionButton, ConfirmButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { Loaded, NotFound } from "../components/Loaded";
import { Page, Section } from "../components/Page";
import { SecretLink } from "../components/Secret";
import { getAll, login, post, put, remove } from "../lib/api";
import { dotted, formatInstant } from "../lib/format";
import { refreshSite, useSession } from "../lib/session";
import type { Schemas, User } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { AdminButton } from "./AdminButton";
import { Backups } from "./Backups";
import { OwnLimitButton, SiteLimit } from "./StorageLimits";

function AccountRow({ user, reload }: { user: User; reload: () => Promise<void> }): JSX.Element {
  const { route } = useLocation();
  const own = user.id === useSession().user?.id;
  async function followChange(): Promise<void> {
    if (!own) return reload();
    route("/account", true);
    await login.recheck();
  }
  const [link, setLink] = useState<Schemas["ResetLink"]>();
  return (
    <li class="row account-row">
      <div>
        <strong>{user.username}</strong>
        <small>{dotted(user.admin && "Admin", `Joined ${formatInstant(user.created_at)}`)}</small>
      </div>
      <div class="account-actions">
        <OwnLimitButton account={user} />
        <ActionButton
          look="quiet"
          label={`Reset link for ${user.username}`}
          work={async () => setLink(await post(`/users/${user.id}/reset-link`))}
        >
          Reset link
        </ActionButton>
        <AdminButton account={user} own={own} onSaved={followChange} />
      </div>
      {link && (
        <Dialog title={`A new password for ${user.username}`} onClose={() => setLink(undefined)}>
          <SecretLink
            label="Reset link"
            url={link.url}
            hint={`Give it only to them. It works once, until ${formatInstant(link.expires_at)}.`}
          />
        </Dialog>
      )}
    </li>
  );
}

function Accounts(): JSX.Element {
  const accounts = useLoad("accounts", () => getAll<User>("/users"));
  return (
    <Loaded from={accounts}>
      {(users) => (
        <ul class="rows">
          {users.map((user) => (
            <AccountRow key={user.id} user={user} reload={accounts.reload} />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

export function AdminPage(): JSX.Element {
  const { user, site } = useSession();
  if (!user?.admin) return <NotFound />;
  const open = site.sign_up === "open";
  return (
    <Page
      title="Site admin"
      back={{ href: "/account", label: "Your account" }}
      actions={
        <a class="button" href="/admin/status">
          Status
        </a>
      }
      narrow
    >
      <Backups />
      <Section title="Sign-up">
        <p role="status">
          {open
            ? "Anyone who can reach this site can sign up."
            : "Only someone with a club's invitation can sign up."}
        </p>
        <ActionButton
          work={() => put("/site", { sign_up: open ? "invite" : "open" }).then(refreshSite)}
        >
          {open ? "Close it to all but invitees" : "Open it to anyone"}
        </ActionButton>
      </Section>
      <SiteLimit />
      <Section title="Accounts">
        <p>
          When someone forgets their password, give them a reset link. Make a second admin, so that
          the site does not depend on one person.
        </p>
        <Accounts />
      </Section>
      {site.demo_club && (
        <Section title="The sample club">
          <p>It lets visitors look round. Nothing in it counts for anything else.</p>
          <ConfirmButton
            question="Delete the sample club?"
            consequence="It goes for good, with its players and battles. Real clubs are not touched."
            work={() => remove("/demo").then(refreshSite)}
          >
            Delete the sample club
          </ConfirmButton>
        </Section>
      )}
    </Page>
  );
}
