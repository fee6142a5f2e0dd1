import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Segments, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { Notice } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { put } from "../lib/api";
import { useSession } from "../lib/session";
import { useValues } from "../lib/useDraft";
import { CurrentPasswordField, NewPasswordField } from "./LoginForms";
import { LogOutButton } from "./LogOutButton";
import { Storage } from "./Storage";
import { Tokens } from "./Tokens";

function PasswordForm(): JSX.Element {
  const blank = { current_password: "", password: "" };
  const { values, bind, change } = useValues(blank);
  const [changed, setChanged] = useState(false);

  async function save(): Promise<void> {
    setChanged(false);
    await put("/password", values);
    change(blank);
    setChanged(true);
  }

  return (
    <Form submit="Change password" onSubmit={save}>
      <CurrentPasswordField label="Current password" {...bind("current_password")} />
      <NewPasswordField label="New password" {...bind("password")} />
      {changed && (
        <Notice tone="good">
          Your password is changed, and your other devices are logged out.
        </Notice>
      )}
    </Form>
  );
}

const scopes = [
  ["read", "Only read"],
  ["write", "Read and write"],
] as const;

function PersonalTokens({ username }: { username: string }): JSX.Element {
  const { values, bind, change } = useValues({ name: "", scope: "read", password: "" });
  return (
    <Tokens
      title="API tokens"
      about="A token lets a program act as you."
      path="/tokens"
      body={{ ...values, username }}
      onMade={() => change({ name: "", password: "" })}
    >
      <TextField label="What it is for" {...bind("name")} />
      <Segments label="It may" options={scopes} {...bind("scope")} />
      <CurrentPasswordField label="Your password" {...bind("password")} />
    </Tokens>
  );
}

export function AccountPage(): JSX.Element {
  const { user } = useSession();
  const actions = (
    <>
      {user?.admin && (
        <a class="button" href="/admin">
          Site admin
        </a>
      )}
      <LogOutButton />
    </>
  );
  return (
    <Page
      title="Your account"
      about={`Logged in as ${user?.username ?? ""}`}
      actions={actions}
      narrow
    >
      {!user || user.demo_club ? (
        <p>
          A visitor has no password and no tokens. <a href="/signup">Sign up</a> to have a club of
          your own.
        </p>
      ) : (
        <>
          <Section title="Password">
            <div class="card">
              <PasswordForm />
            </div>
          </Section>
          <PersonalTokens username={user.username} />
          <Storage />
          <Section title="Leaving">
            <p>
              To leave one club, or be forgotten by it, edit your name on its Players tab.
              {!user.admin && (
                <>
                  {" "}
                  You can also <a href="/account/delete">delete your account</a>.
                </>
              )}
            </p>
          </Section>
        </>
      )}
    </Page>
  );
}
