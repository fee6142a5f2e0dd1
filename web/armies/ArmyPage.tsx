import type { JSX } from "preact";
import { LoadedPage, NotFound } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { PrintButton } from "../components/PrintButton";
import { call, type Tagged } from "../lib/api";
import { orLastKnown } from "../lib/lastKnown";
import type { Army } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { ArmyFrame } from "./ArmyFrame";
import { ArmySheet } from "./ArmySheet";
import { Autosave } from "./autosave";
import { hasUnsentChanges } from "./drafts";
import { Builder } from "./editor/Builder";
import { Heading, ReadOnlyArmy } from "./ReadOnlyArmy";
import { Revisions } from "./Revisions";
import { Sharing } from "./Sharing";
import { systemOf } from "./systems";

function OwnArmy({ loaded, tab }: { loaded: Tagged<Army>; tab: string }): JSX.Element {
  const army = loaded.body;
  const sheet = <ArmySheet army={army} action={<PrintButton />} />;
  const contents = new Map([
    ["sheet", sheet],
    ["share", <Sharing army={army} />],
    ["history", <Revisions loaded={loaded} />],
  ]).get(tab);

  if (tab === "edit") return <Builder loaded={loaded} />;
  if (!contents) return <NotFound />;
  return (
    <ArmyFrame id={army.id} army={army} about={<Heading army={army} />}>
      {hasUnsentChanges(army.id) && (
        <Notice tone="caution">
          <p>This device has changes that are not saved yet, and they do not show here.</p>
          <a href={`/armies/${army.id}/edit`}>See them</a>
        </Notice>
      )}
      {contents}
    </ArmyFrame>
  );
}

export function ArmyPage({ id, part }: { id: string; part: string }): JSX.Element {
  const path = `/armies/${id}`;
  const load = useLoad(id, () =>
    Autosave.flush(id).then(() => orLastKnown(path, call<Army>("GET", path))),
  );
  return (
    <LoadedPage from={load}>
      {(loaded) =>
        loaded.body.own ? (
          <OwnArmy
            loaded={loaded}
            tab={part || (systemOf(loaded.body.ruleset) ? "edit" : "sheet")}
          />
        ) : (
          <ReadOnlyArmy army={loaded.body} path={path} />
        )
      }
    </LoadedPage>
  );
}
