import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Tokens } from "../account/Tokens";
import { CountField, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Section } from "../components/Page";
import { call, type Tagged } from "../lib/api";
import type { Club } from "../lib/types";
import { useDraft, useValues } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { ClubFields, type ClubValues } from "./ClubFields";
import { ClubFrame } from "./ClubFrame";

interface Values extends ClubValues {
  confirm_after_days: number | undefined;
}

function Settings({
  loaded,
  reload,
}: {
  loaded: Tagged<Club>;
  reload: () => Promise<void>;
}): JSX.Element {
  const { id, name, visibility, time_zone, confirm_after_days } = loaded.body;
  const path = `/clubs/${id}`;
  const draft = useDraft<Values>(
    path,
    { name, visibility, time_zone, confirm_after_days },
    loaded.etag,
  );
  const [saved, setSaved] = useState<Values>();
  const token = useValues({ name: "" });

  async function save(): Promise<void> {
    await draft.update(path);
    setSaved(draft.values);
    await reload();
  }

  return (
    <div class="columns">
      <Section title="The club">
        <div class="card">
          <Form submit="Save" onSubmit={save} draft={draft}>
            <ClubFields form={draft} />
            <CountField
              label="Days before silence confirms a report"
              hint="Up to 90. With 0, a report waits until somebody answers it."
              steps={{ least: 0, most: 90 }}
              {...draft.bind("confirm_after_days")}
            />
            {saved === draft.values && <Notice tone="good">Saved.</Notice>}
          </Form>
        </div>
      </Section>
      <Tokens
        title="Tokens for the club's website"
        about="One of these reads the club's tables and battles, even if it is private, and can change nothing."
        path={`${path}/tokens`}
        body={token.values}
        onMade={() => token.change({ name: "" })}
      >
        <TextField label="What it is for" {...token.bind("name")} />
      </Tokens>
      <Section title="Past results">
        <p>Bring in the battles that the club has kept in a spreadsheet.</p>
        <a class="button" href={`${path}/import`}>
          Import battles
        </a>
      </Section>
    </div>
  );
}

export function SettingsPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, () => call<Club>("GET", `/clubs/${id}`));
  return (
    <LoadedPage from={load}>
      {(loaded) => (
        <ClubFrame club={loaded.body}>
          {loaded.body.role === "organiser" ? (
            <Settings loaded={loaded} reload={load.reload} />
          ) : (
            <Notice>Only the club's organisers can change its settings.</Notice>
          )}
        </ClubFrame>
      )}
    </LoadedPage>
  );
}
