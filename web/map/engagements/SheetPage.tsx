// The battle sheet: what the players take to the table.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { keepContact } from "../../battles/contact";
import { LoadedPage } from "../../components/Loaded";
import { Stamp } from "../../components/Notice";
import { Page } from "../../components/Page";
import { PrintButton } from "../../components/PrintButton";
import { dotted } from "../../lib/format";
import { gameName } from "../../lib/session";
import { useLoad } from "../../lib/useLoad";
import type { Ids } from "../../shell/rows";
import { Aftermath } from "./Aftermath";
import { DeploymentZones } from "./DeploymentZones";
import { getField, type FieldProps } from "./field";
import { ForceCard } from "./ForceCard";
import { NextStep } from "./NextStep";
import { PlaceMap } from "./PlaceMap";
import { Proposals, Settlements } from "./Settlements";
import { engagementName, stampOf } from "./sheet";

function Sheet(props: FieldProps): JSX.Element {
  const { campaign, briefing, sheet } = props;
  const [stamp, tone] = stampOf(sheet);
  const waiting = sheet.status === "waiting";
  useEffect(() => {
    if (waiting) keepContact({ campaign, briefing, sheet });
  }, [waiting, campaign, briefing, sheet]);
  return (
    <Page
      title={engagementName(sheet)}
      back={{ href: `/campaigns/${campaign.id}/engagements`, label: campaign.name }}
      about={
        <>
          <Stamp tone={tone}>{stamp}</Stamp>
          {dotted(gameName(campaign.game), `Met in turn\u00a0${sheet.turn}`)}
        </>
      }
      actions={<PrintButton />}
    >
      <Proposals {...props} />
      <div class="card stack tight battle-state">
        <NextStep {...props} />
        <Aftermath {...props} />
      </div>
      <div class="battle-columns">
        {sheet.forces.map((force) => (
          <ForceCard key={force.side} {...props} force={force} />
        ))}
      </div>
      <div class="battle-columns">
        <PlaceMap {...props} />
        {waiting && <DeploymentZones {...props} />}
      </div>
      <Settlements {...props} />
    </Page>
  );
}

export function SheetPage({ id, part }: Ids): JSX.Element {
  const load = useLoad(id + part, () => getField(id, part));
  return (
    <LoadedPage from={load}>{(field) => <Sheet {...field} reload={load.reload} />}</LoadedPage>
  );
}
