import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { SecretLink } from "../components/Secret";

export function ShareButton(): JSX.Element {
  const [showing, setShowing] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setShowing(true)}>
        Share this table
      </button>
      {showing && (
        <Dialog title="Share this table" browsing onClose={() => setShowing(false)}>
          <SecretLink
            label="Link"
            url={location.origin + location.pathname}
            hint="Its players can play from it. Anyone else who can see the club can watch."
          />
        </Dialog>
      )}
    </>
  );
}
