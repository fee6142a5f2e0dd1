// What stands round every page. The navigation moves under the thumb on a phone.
import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useState } from "preact/hooks";
import { keepChoicesAhead } from "../battles/choices";
import { Outbox } from "../battles/outbox/Outbox";
import { Icon, type IconName } from "../components/Icon";
import { useSession } from "../lib/session";
import { applyTheme, chosenTheme, type Theme } from "./theme";

function NavLink(props: {
  href: string;
  icon: IconName;
  also?: string[];
  children: string;
}): JSX.Element {
  const section = `/${useLocation().path.split("/")[1] ?? ""}`;
  const current = section === props.href || props.also?.includes(section);
  return (
    <a href={props.href} aria-current={current ? "page" : undefined}>
      <Icon name={props.icon} />
      {props.children}
    </a>
  );
}

function ThemePicker(): JSX.Element {
  const [theme, setTheme] = useState(chosenTheme);
  function choose(next: Theme): void {
    applyTheme(next);
    setTheme(next);
  }
  return (
    <label class="theme">
      Theme
      <select value={theme} onChange={(event) => choose(event.currentTarget.value as Theme)}>
        <option value="auto">As this device</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
  );
}

export function Frame({ children }: { children: ComponentChildren }): JSX.Element {
  const { user, site } = useSession();
  const account = user?.id;
  useEffect(() => {
    if (account) keepChoicesAhead().catch(() => undefined);
  }, [account]);
  return (
    <>
      <header class="masthead">
        <button type="button" class="skip" onClick={() => document.querySelector("main")?.focus()}>
          Skip to the page
        </button>
        <a class="brand" href="/">
          <Icon name="flag" />
          Adjutant
        </a>
        <nav aria-label="Main">
          <NavLink href="/" icon="home">
            Home
          </NavLink>
          <NavLink
            href="/clubs"
            also={["/leagues", "/campaigns", "/fixtures", "/players"]}
            icon="club"
          >
            Clubs
          </NavLink>
          <NavLink href="/armies" also={["/catalogues"]} icon="army">
            Armies
          </NavLink>
          <NavLink href="/battles" icon="battle">
            Battles
          </NavLink>
          <NavLink href="/rules" icon="die">
            Rules
          </NavLink>
          {user ? (
            <NavLink href="/account" also={["/admin"]} icon="person">
              Account
            </NavLink>
          ) : (
            <NavLink href="/login" also={["/signup"]} icon="person">
              Log in
            </NavLink>
          )}
        </nav>
        {user && <span class="who">{user.username}</span>}
      </header>
      <main tabIndex={-1}>
        {user?.demo_club && (
          <p class="ribbon">
            You are trying the sample club. What you make here lasts a day.{" "}
            <a href="/signup">Sign up for real</a>
          </p>
        )}
        <Outbox />
        {children}
      </main>
      <footer>
        <span>Adjutant {site.version}</span>
        <a href="/developers">The API</a>
        <ThemePicker />
      </footer>
    </>
  );
}
