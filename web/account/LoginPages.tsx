import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Notice } from "../components/Notice";
import { Page } from "../components/Page";
import { withQuery } from "../lib/api";
import { useSession } from "../lib/session";
import { LogInForm, SignUpForm } from "./LoginForms";

/** Where to go after logging in: back to the page that asked, and never off this site. */
function useNext(): { next: string; goOn: () => void } {
  const { path, url, query, route } = useLocation();
  const asked = ["/login", "/signup"].includes(path) ? (query.next ?? "") : url;
  const next = /^\/\w/.test(asked) ? asked : "";
  return { next, goOn: () => route(next || "/", true) };
}

export function LogInPage(): JSX.Element {
  const { next, goOn } = useNext();
  return (
    <Page
      title="Log in"
      about={
        <>
          New here? <a href={withQuery("/signup", { next })}>Sign up</a>
        </>
      }
      narrow
    >
      {useSession().expired && (
        <Notice tone="caution">
          Your login has ended. What you were typing is kept on this device.
        </Notice>
      )}
      <div class="card">
        <LogInForm submit="Log in" then={goOn} />
      </div>
    </Page>
  );
}

export function SignUpPage(): JSX.Element {
  const { site, user } = useSession();
  const { next, goOn } = useNext();
  const closed = site.sign_up === "invite" && !site.needs_admin;
  return (
    <Page
      title="Sign up"
      about={
        <>
          Been here before? <a href={withQuery("/login", { next })}>Log in</a>
        </>
      }
      narrow
    >
      {site.needs_admin && (
        <Notice>Yours is the first account, so you will be this site's admin.</Notice>
      )}
      {user?.demo_club && (
        <Notice tone="caution">
          Your new account starts empty. What you made as a visitor stays behind.
        </Notice>
      )}
      {closed ? (
        <Notice>Sign-up here is by invitation. Ask a club's organiser for a link.</Notice>
      ) : (
        <div class="card">
          <SignUpForm submit="Sign up" then={goOn} />
        </div>
      )}
    </Page>
  );
}
