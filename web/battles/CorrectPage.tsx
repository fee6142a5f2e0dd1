import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Form } from "../components/Form";
import { LoadedPage } from "../components/Loaded";
import { Page } from "../components/Page";
import { call } from "../lib/api";
import type { Battle } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { engagementOf } from "../map/engagements/sheet";
import { isOnMap, loadChoices, type Choices } from "./choices";
import { getContact } from "./contact";
import { draftOf, reportOf } from "./draft";
import { noReason, PreviewOf, previewOf, type Preview } from "./Preview";
import { ReportForm } from "./ReportForm";
import { battleName } from "./words";

interface Props {
  battle: Battle;
  etag: string;
  choices: Choices;
  reloadChoices: () => Promise<void>;
}

function Correction({ battle, etag, ...props }: Props): JSX.Element {
  const { route } = useLocation();
  const path = `/battles/${battle.id}`;
  const draft = useDraft(path, draftOf(battle), etag);
  const { values } = draft;
  const [preview, setPreview] = useState<Preview>();
  const close = (): void => setPreview(undefined);

  async function save(): Promise<void> {
    await draft.update(path, reportOf(values, props.choices.club));
    route(path, true);
  }

  async function showPreview(): Promise<void> {
    // Sending the same report again would only take a result out of the table.
    const unchanged = JSON.stringify({ ...values, reason: "" }) === JSON.stringify(draftOf(battle));
    if (unchanged && battle.status === "confirmed") {
      draft.discard();
      route(path, true);
      return;
    }
    const report = reportOf(values, props.choices.club);
    if (!values.reason.trim()) throw noReason();
    setPreview(await previewOf(battle, { action: "correct", battle: report }));
  }

  if (battle.status === "open")
    return <ReportForm {...props} draft={draft} submit="Send the report" onSubmit={save} />;
  return (
    <>
      <ReportForm {...props} draft={draft} submit="Preview the correction" onSubmit={showPreview} />
      {preview && (
        <Dialog title="What this changes" browsing onClose={close}>
          <Form submit="Save the correction" onSubmit={save} onCancel={close}>
            <PreviewOf preview={preview} league={values.campaign || battle.campaign} />
          </Form>
        </Dialog>
      )}
    </>
  );
}

async function choicesFor(battle: Battle): Promise<Choices> {
  const choices = await loadChoices(battle.club);
  const campaign = battle.campaign ?? "";
  const engagement = isOnMap(choices, campaign) ? await engagementOf(battle) : undefined;
  return { ...choices, battle, contact: engagement && (await getContact(campaign, engagement.id)) };
}

export function CorrectPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const { body: battle, etag } = await call<Battle>("GET", `/battles/${id}`);
    return { battle, etag, choices: await choicesFor(battle) };
  });
  return (
    <LoadedPage from={load}>
      {(loaded) => (
        <Page
          title={loaded.battle.status === "open" ? "Enter the result" : "Correct the report"}
          about="If you played in it, your opponent will be asked to confirm."
          back={{ href: `/battles/${id}`, label: battleName(loaded.battle) }}
        >
          <Correction {...loaded} reloadChoices={load.reload} />
        </Page>
      )}
    </LoadedPage>
  );
}
