import type { JSX } from "preact";
import { CurrentPasswordField } from "../account/LoginForms";
import { belongings } from "../account/belongings";
import { Checkbox } from "../components/fields";
import { Form } from "../components/Form";
import { Page } from "../components/Page";
import { post } from "../lib/api";
import { useValues } from "../lib/useDraft";

export function DeleteAccountPage(): JSX.Element {
  const { values, bind } = useValues({ password: "", forget: false });

  async function deleteAccount(): Promise<void> {
    const { forgetAll } = await belongings();
    await post("/account/delete", values);
    await forgetAll();
    location.replace("/");
  }

  return (
    <Page title="Delete your account" back={{ href: "/account", label: "Your account" }} narrow>
      <div class="card">
        <Form submit="Delete my account for good" danger onSubmit={deleteAccount}>
          <ul class="people-consequences">
            <li>
              Your login, tokens and armies go. <a href="/armies">Export your armies</a> first if
              you want them.
            </li>
            <li>You leave every club, and drop out of running leagues.</li>
            <li>Your battles stay in each club's records, with the lists as you played them.</li>
          </ul>
          <Checkbox label="Also take my name and photos out of every club" {...bind("forget")} />
          <CurrentPasswordField label="Your password" {...bind("password")} />
        </Form>
      </div>
    </Page>
  );
}
