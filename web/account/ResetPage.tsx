import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Form } from "../components/Form";
import { Page } from "../components/Page";
import { post } from "../lib/api";
import { logIn } from "../lib/session";
import type { User } from "../lib/types";
import { useValues } from "../lib/useDraft";
import { useHash } from "../lib/useHash";
import { NewPasswordField } from "./LoginForms";

export function ResetPage(): JSX.Element {
  const { route } = useLocation();
  const code = useHash();
  const { values, bind } = useValues({ password: "" });

  async function reset(): Promise<void> {
    const user = await post<User>("/password/reset", { code, ...values });
    await logIn(user.username, values.password);
    route("/", true);
  }

  return (
    <Page title="Choose a new password" about="This link works once." narrow>
      {code ? (
        <div class="card">
          <Form submit="Set it and log in" onSubmit={reset}>
            <NewPasswordField label="New password" {...bind("password")} />
          </Form>
        </div>
      ) : (
        <p>
          Part of the link is missing. Open it again, whole, or ask the site's admin for another.
        </p>
      )}
    </Page>
  );
}
