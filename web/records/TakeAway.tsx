// The explorer's answer, as a file or as a command.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Icon } from "../components/Icon";
import { CopyButton } from "../components/Secret";
import { API, withQuery } from "../lib/api";
import { shellQuoted } from "../lib/format";
import { useSession } from "../lib/session";
import { apiPathOf, type View } from "./view";

function ApiCall({ view, onClose }: { view: View; onClose: () => void }): JSX.Element {
  const { user } = useSession();
  const text = useRef<HTMLTextAreaElement>(null);
  const url = shellQuoted(location.origin + API + apiPathOf(view));
  const command = user ? `curl -H "Authorization: Bearer $TOKEN" ${url}` : `curl ${url}`;
  return (
    <Dialog title="This view as an API call" onClose={onClose} browsing>
      <div class="code">
        <textarea ref={text} aria-label="Command" rows={6} readOnly value={command} />
      </div>
      <p class="hint">
        {user && (
          <>
            Set <code>TOKEN</code> to a token from <a href="/account">your account</a>.{" "}
          </>
        )}
        The answer comes a page at a time: see <a href="/developers">the API</a>.
      </p>
      <CopyButton from={text} />
    </Dialog>
  );
}

export function TakeAway({ view }: { view: View }): JSX.Element {
  const [showsCall, setShowsCall] = useState(false);
  const download = (format: string): JSX.Element => (
    <a
      class="button quiet"
      href={withQuery(`${API}/battles`, { ...view.filters, format })}
      download={`battles.${format}`}
      aria-label={`Download these battles as ${format.toUpperCase()}`}
    >
      <Icon name="download" />
      {format.toUpperCase()}
    </a>
  );
  return (
    <div class="explorer-take screen-only">
      {download("csv")}
      {download("ndjson")}
      <button type="button" class="button quiet" onClick={() => setShowsCall(true)}>
        Copy as API call
      </button>
      {showsCall && <ApiCall view={view} onClose={() => setShowsCall(false)} />}
    </div>
  );
}
