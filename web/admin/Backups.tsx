import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton, ConfirmButton } from "../components/ActionButton";
import { Icon } from "../components/Icon";
import { Loaded } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Section } from "../components/Page";
import { get, post } from "../lib/api";
import { dotted, formatBytes, formatInstant } from "../lib/format";
import type { Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { usePoll } from "../lib/usePoll";

type Backup = Schemas["Backup"];
type Shelf = Schemas["Backups"];

const PATH = "/site/backups";
const POLL_MS = 1000;
const DOWNLOAD_PATIENCE_MS = 6 * 60 * 60 * 1000;
const SAVING_MS = 60 * 1000;
const FIRST_FEW = 4;
const KINDS = { daily: "Daily", manual: "Made on request", upgrade: "Before an upgrade" };

/** It is a write, which a link cannot make, so the page fetches the file and hands it over. */
async function download({ name }: Backup): Promise<void> {
  const options = { asBlob: true, patience: DOWNLOAD_PATIENCE_MS };
  const href = URL.createObjectURL(await post<Blob>(`${PATH}/download`, { name }, options));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

function BackupRow({ backup }: { backup: Backup }): JSX.Element {
  const when = formatInstant(backup.made_at);
  return (
    <li class="row">
      <div>
        <strong>{when}</strong>
        <small>{dotted(KINDS[backup.kind], formatBytes(backup.bytes))}</small>
      </div>
      <ConfirmButton
        look="quiet"
        label={`Download the backup of ${when}`}
        question="Download this backup?"
        consequence={
          "Players in every campaign with a fog of war or hidden lists will be told that you did, " +
          "since it holds their secrets. It also holds password hashes, and any members who have " +
          "been forgotten since it was made. Keep it private."
        }
        work={() => download(backup)}
      >
        Download
      </ConfirmButton>
    </li>
  );
}

function HowToRestore({ folder }: { folder: string }): JSX.Element {
  return (
    <details class="more">
      <summary>
        <Icon name="down" />
        How to bring one back
      </summary>
      <div class="stack tight">
        <p>
          It replaces everything, so whatever has changed since it was made is lost. The files are
          in <code>{folder}</code>.
        </p>
        <ol class="restore-steps">
          <li>Stop the server.</li>
          <li>
            Run <code>adjutant restore FILE</code>, with the server's <code>--data-dir</code> if it
            has one. If the server is a system service, put <code>sudo</code> first.
          </li>
          <li>
            If it says that the database is not empty, the file is whole. Rename the folder{" "}
            <code>postgres</code>, which is beside <code>backups</code>, and run it again.
          </li>
          <li>Start the server.</li>
        </ol>
      </div>
    </details>
  );
}

function Kept({ shelf, reload }: { shelf: Shelf; reload: () => Promise<void> }): JSX.Element {
  const { folder, making, failure, backups } = shelf;
  const [all, setAll] = useState(false);
  usePoll(reload, making && POLL_MS);

  const shown = all ? backups : backups.slice(0, FIRST_FEW);
  return (
    <>
      <p>
        The server makes one on each day that it runs. They are on its own disk, so download one now
        and then to keep somewhere else.
      </p>
      {failure && !making && (
        <Notice tone="bad">
          <p>
            The backup of {formatInstant(failure.at)} failed: {failure.cause}.
          </p>
        </Notice>
      )}
      {backups.length ? (
        <ul class="rows">
          {shown.map((backup) => (
            <BackupRow key={backup.name} backup={backup} />
          ))}
        </ul>
      ) : (
        <p>There are none yet.</p>
      )}
      <div class="buttons">
        {making ? (
          <p role="status">Making a backup…</p>
        ) : (
          <ActionButton work={() => post(PATH).then(reload)}>Back up now</ActionButton>
        )}
        {shown.length < backups.length && (
          <button type="button" class="button quiet" onClick={() => setAll(true)}>
            Show all {backups.length}
          </button>
        )}
      </div>
      <HowToRestore folder={folder ?? ""} />
    </>
  );
}

function NotKept(): JSX.Element {
  return (
    <p>
      This server uses an outside database, so it makes no backups by itself. Have{" "}
      <code>adjutant backup FILE</code> run each day with the same database URL, and copy the file
      to another machine.
    </p>
  );
}

export function Backups(): JSX.Element {
  const shelf = useLoad(PATH, () => get<Shelf>(PATH));
  return (
    <Section title="Backups">
      <Loaded from={shelf}>
        {(loaded) => (loaded.folder ? <Kept shelf={loaded} reload={shelf.reload} /> : <NotKept />)}
      </Loaded>
    </Section>
  );
}
