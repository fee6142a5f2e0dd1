import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { StorageGauge } from "../account/Storage";
import { Dialog } from "../components/Dialog";
import { CountField } from "../components/fields";
import { Form } from "../components/Form";
import { Loaded } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Section } from "../components/Page";
import { faultAt, get, put } from "../lib/api";
import { formatBytes, formatNumber } from "../lib/format";
import { refreshSite, useSession } from "../lib/session";
import type { Schemas } from "../lib/types";
import { useValues } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";

type Storage = Schemas["Storage"];
type Limits = Partial<Record<"own_limit_mb" | "storage_limit_mb", number>>;

const MB = 1_000_000;

function OwnLimitForm(props: { path: string; storage: Storage; onDone: () => void }): JSX.Element {
  const { path, storage, onDone } = props;
  const { site } = useSession();
  const { values, bind } = useValues<Limits>({ own_limit_mb: storage.own_limit_mb ?? undefined });
  return (
    <Form submit="Save" onSubmit={() => put(path, values).then(onDone)}>
      <StorageGauge {...storage} />
      <CountField
        label="Its own limit, in MB"
        hint={`Leave it empty for the site's limit, ${formatNumber(site.storage_limit_mb)} MB. Lowering it deletes nothing.`}
        {...bind("own_limit_mb")}
      />
    </Form>
  );
}

interface Props {
  account: { id: string; username: string };
  onSaved?: () => Promise<void>;
}

function OwnLimitDialog({ account, onSaved, close }: Props & { close: () => void }): JSX.Element {
  const path = `/users/${account.id}/storage`;
  const storage = useLoad(path, () => get<Storage>(path));
  function done(): void {
    close();
    void onSaved?.();
  }
  return (
    <Dialog title={`Storage for ${account.username}`} onClose={close}>
      <Loaded from={storage}>
        {(loaded) => <OwnLimitForm path={path} storage={loaded} onDone={done} />}
      </Loaded>
    </Dialog>
  );
}

export function OwnLimitButton(props: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={`Storage for ${props.account.username}`}
        onClick={() => setOpen(true)}
      >
        Storage
      </button>
      {open && <OwnLimitDialog {...props} close={() => setOpen(false)} />}
    </>
  );
}

export function SiteLimit(): JSX.Element {
  const { site } = useSession();
  const { values, bind } = useValues<Limits>({ storage_limit_mb: site.storage_limit_mb });
  const [saved, setSaved] = useState(false);

  async function save(): Promise<void> {
    setSaved(false);
    if (values.storage_limit_mb === undefined) throw faultAt("/storage_limit_mb", "Give a number.");
    // Another tab may have closed sign-up since this page was opened.
    const { sign_up } = await get<Schemas["Site"]>("/site");
    await put("/site", { sign_up, ...values });
    await refreshSite();
    setSaved(true);
  }

  return (
    <Section title="Storage">
      <Form submit="Change the limit" onSubmit={save}>
        <CountField
          label="Limit for each account, in MB"
          hint="It keeps one account from filling the disk. Each can be given its own, below."
          {...bind("storage_limit_mb")}
        />
        {saved && (
          <Notice tone="good">
            Each account may now store {formatBytes(site.storage_limit_mb * MB)}.
          </Notice>
        )}
      </Form>
    </Section>
  );
}
