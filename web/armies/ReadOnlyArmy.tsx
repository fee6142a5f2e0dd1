// Someone else's army, reached through a club or a link.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ActionButton } from "../components/ActionButton";
import { LoadedPage } from "../components/Loaded";
import { Page, Section } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { get, getText, upload } from "../lib/api";
import { counted, dotted, formatNumber } from "../lib/format";
import { gameName, useSession } from "../lib/session";
import type { Army } from "../lib/types";
import { useHash } from "../lib/useHash";
import { useLoad } from "../lib/useLoad";
import { ArmySheet } from "./ArmySheet";
import { Exports } from "./Exports";
import { LegalStamp } from "./parts";
import { numberAt } from "./systems/system";

export function Heading({ army, more }: { army: Army; more?: string }): JSX.Element {
  const limit = numberAt(army.list, "points_limit");
  const points = limit
    ? `${formatNumber(army.points)} of ${counted(limit, "point")}`
    : counted(army.points, "point");
  return (
    <>
      {dotted(army.game && gameName(army.game), army.faction, points, more)}{" "}
      {army.legal && army.verdict !== "Legal" ? (
        <span class="qualified">{army.verdict}</span>
      ) : (
        <LegalStamp legal={army.legal} />
      )}
    </>
  );
}

/** `path` is the army's in the API. */
export function ReadOnlyArmy({ army, path }: { army: Army; path: string }): JSX.Element {
  const { route } = useLocation();
  const { user } = useSession();

  // An import, unlike a plain save, copes with a catalogue that the reader cannot see.
  async function copy(): Promise<void> {
    const file = new Blob([await getText(`${path}/export`)]);
    route(`/armies/${(await upload<Army>("/armies/import", file)).id}`);
  }

  const actions = (
    <>
      <PrintButton />
      {user && <ActionButton work={copy}>Copy to my armies</ActionButton>}
    </>
  );
  return (
    <Page title={army.name} about={<Heading army={army} />} actions={actions}>
      <ArmySheet army={army} />
      <div class="screen-only">
        <Section title="Export">
          <Exports path={path} revision={army.revision} />
        </Section>
      </div>
    </Page>
  );
}

export function SharedArmyPage(): JSX.Element {
  const path = `/shared-armies/${encodeURIComponent(useHash() || "none")}`;
  const load = useLoad(path, () => get<Army>(path));
  if (load.problem?.status === 404)
    return (
      <Page title="This link leads nowhere" narrow>
        <p>
          The army is no longer shared, or part of the link is missing. Ask its owner for another.
        </p>
      </Page>
    );
  return <LoadedPage from={load}>{(army) => <ReadOnlyArmy army={army} path={path} />}</LoadedPage>;
}
