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

function Download(props: { view: View; format: string; look?: "quiet" }): JSX.Element {
  const { view, format, look } = props;
  return (
    <a
      class={`button ${look ?? ""}`}
      href={withQuery(`${API}/battles`, { ...view.filters, format })}
      download={`battles.${format}`}
    >
      <Icon name="download" />
      Download {format.toUpperCase()}
    </a>
  );
}

export function TakeAway({ view }: { view: View }): JSX.Element {
  return (
    <div class="explorer-take screen-only">
      <Download view={view} format="csv" look="quiet" />
    </div>
  );
}

export function ForPrograms({ view }: { view: View }): JSX.Element {
  const [showsCall, setShowsCall] = useState(false);
  return (
    <>
      <details class="more explorer-programs screen-only">
        <summary>
          <Icon name="down" />
          For programs
        </summary>
        <div class="buttons">
          <Download view={view} format="ndjson" />
          <button type="button" class="button" onClick={() => setShowsCall(true)}>
            Copy as API call
          </button>
        </div>
      </details>
      {showsCall && <ApiCall view={view} onClose={() => setShowsCall(false)} />}
    </>
  );
}
