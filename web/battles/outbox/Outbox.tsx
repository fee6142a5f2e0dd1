// Stands above every page. It sends what is waiting, and says how that is going.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect } from "preact/hooks";
import { ActionButton, ConfirmButton } from "../../components/ActionButton";
import { Notice } from "../../components/Notice";
import { counted } from "../../lib/format";
import { useSession } from "../../lib/session";
import { amendParcel, discardParcel, removeParcel, useParcels, type Parcel } from "./parcels";
import { isWaiting, sendWaiting } from "./sending";

const RETRY_MS = 15_000;

const contents = ({ report, photos, name }: Parcel): string =>
  `${report ? "Your report" : counted(photos.length, "photo")} of ${name}`;

function Held({ parcel }: { parcel: Parcel }): JSX.Element {
  const { key, report, held } = parcel;
  return (
    <Notice tone="bad">
      <p>
        <strong>{contents(parcel)} could not be sent.</strong> {held}
      </p>
      <div class="buttons">
        {report ? (
          <a class="button primary" href={`/clubs/${report.club}/report?unsent=${key}`}>
            Open the report
          </a>
        ) : (
          <ActionButton work={() => amendParcel(key, { held: undefined }).then(sendWaiting)}>
            Try again
          </ActionButton>
        )}
        <ConfirmButton
          question="Discard it?"
          consequence={`${contents(parcel)} will be lost.`}
          work={() => discardParcel(parcel)}
        >
          Discard
        </ConfirmButton>
      </div>
    </Notice>
  );
}

function Waiting({ parcel }: { parcel: Parcel }): JSX.Element {
  return (
    <Notice tone="caution">
      <p>
        <strong>Waiting to be sent:</strong> {contents(parcel)}.
      </p>
      <ActionButton work={sendWaiting}>Try now</ActionButton>
    </Notice>
  );
}

function Sent({ parcel }: { parcel: Parcel }): JSX.Element {
  const { key, name, battle = "" } = parcel;
  const seen = useLocation().path === `/battles/${battle}`;
  useEffect(() => {
    if (seen) void removeParcel(key);
  }, [seen, key]);
  return (
    <Notice tone="good">
      <p>
        Your report of <a href={`/battles/${battle}`}>{name}</a> has been sent.
      </p>
      <ActionButton work={() => removeParcel(key)}>Dismiss</ActionButton>
    </Notice>
  );
}

function useSending(account?: string): void {
  useEffect(() => {
    if (!account) return;
    const send = (): void => void sendWaiting();
    const timer = setInterval(send, RETRY_MS);
    addEventListener("online", send);
    document.addEventListener("visibilitychange", send);
    send();
    return () => {
      clearInterval(timer);
      removeEventListener("online", send);
      document.removeEventListener("visibilitychange", send);
    };
  }, [account]);
}

export function Outbox(): JSX.Element {
  const { unsent } = useLocation().query;
  useSending(useSession().user?.id);
  return (
    <div class="outbox">
      {useParcels().map((parcel) => {
        const { key, held, news } = parcel;
        if (held) return key !== unsent && <Held key={key} parcel={parcel} />;
        if (isWaiting(parcel)) return <Waiting key={key} parcel={parcel} />;
        return news && <Sent key={key} parcel={parcel} />;
      })}
    </div>
  );
}
