// The device may be shared, so logging out leaves nothing on it unless its player says so.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { remove } from "../lib/api";
import { belongings, type Belongings } from "./belongings";

/** Loading afresh also ends whatever this tab remembers or is still trying to send. */
async function logOut(forget: () => unknown): Promise<void> {
  await remove("/session");
  await forget();
  location.replace("/");
}

export function LogOutButton(): JSX.Element {
  const [found, setFound] = useState<Belongings>();
  const stay = (): void => setFound(undefined);

  async function begin(): Promise<void> {
    const kept = await belongings();
    if (kept.unsent.length) setFound(kept);
    else await logOut(kept.forgetAll);
  }

  return (
    <>
      <ActionButton work={begin}>Log out</ActionButton>
      {found && (
        <Dialog title="You have unsent work" onClose={stay}>
          <div class="form">
            <ul class="rows">
              {found.unsent.map(({ kind, title, href }, place) => (
                <li key={place} class="row">
                  <div>
                    <strong>{href ? <a href={href}>{kind}</a> : kind}</strong>
                    {title && <small>{title}</small>}
                  </div>
                </li>
              ))}
            </ul>
            <p>
              It is only on this device. If you keep it, it will be here when you next log in, but
              anyone who uses this browser could dig it out.
            </p>
            <div class="buttons stacked">
              <button type="button" class="button primary" onClick={stay}>
                Stay logged in
              </button>
              <ActionButton work={() => logOut(found.forgetCopies)}>
                Keep it and log out
              </ActionButton>
              <ActionButton look="danger" work={() => logOut(found.forgetAll)}>
                Discard it and log out
              </ActionButton>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
