import type { JSX } from "preact";
import { TextField } from "../components/fields";
import { Form } from "../components/Form";
import { hasCode, post } from "../lib/api";
import { logIn, refreshSite, useSession } from "../lib/session";
import { useValues, type Bound } from "../lib/useDraft";

interface Props {
  submit: string;
  then: () => void | Promise<void>;
}

export function CurrentPasswordField(
  props: Bound<string> & { label: string; hint?: string },
): JSX.Element {
  return <TextField type="password" autoComplete="current-password" {...props} />;
}

export function NewPasswordField(props: Bound<string> & { label: string }): JSX.Element {
  return (
    <TextField
      type="password"
      autoComplete="new-password"
      hint="At least 8 characters."
      {...props}
    />
  );
}

export function LogInForm({ submit, then }: Props): JSX.Element {
  const { values, bind } = useValues({ username: "", password: "" });
  return (
    <Form submit={submit} onSubmit={() => logIn(values.username, values.password).then(then)}>
      <TextField label="Username" autoComplete="username" {...bind("username")} />
      <CurrentPasswordField
        label="Password"
        hint="Forgotten it? The site's admin can give you a link to set a new one."
        {...bind("password")}
      />
    </Form>
  );
}

export function SignUpForm({ submit, then, invite }: Props & { invite?: string }): JSX.Element {
  const { site } = useSession();
  const { values, bind } = useValues({ username: "", password: "", setup_code: "" });

  async function signUp(): Promise<void> {
    try {
      await post("/users", { ...values, invite }, { slow: true });
    } catch (thrown) {
      // If the reply to an earlier try was lost, the name is taken by this very person.
      const taken = hasCode(thrown, "username_taken");
      if (!taken) throw thrown;
      return logIn(values.username, values.password).catch(() => Promise.reject(thrown));
    }
    if (site.needs_admin) await refreshSite();
    return logIn(values.username, values.password);
  }

  return (
    <Form submit={submit} onSubmit={() => signUp().then(then)}>
      <TextField
        label="Username"
        autoComplete="username"
        hint="Other players see this, until you choose another name in a club."
        {...bind("username")}
      />
      <NewPasswordField label="Password" {...bind("password")} />
      {site.needs_setup_code && (
        <TextField
          label="Set-up code"
          hint="The server printed it when it started."
          {...bind("setup_code")}
        />
      )}
    </Form>
  );
}
