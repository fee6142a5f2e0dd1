// On a battle's page: the engagement that it is for.
import type { JSX } from "preact";
import { Loaded } from "../../components/Loaded";
import { Section } from "../../components/Page";
import type { Battle } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { Aftermath } from "./Aftermath";
import { getField } from "./field";
import { engagementName, engagementOf, sheetPath, whoFights } from "./sheet";

export function BattleOnMap({ battle }: { battle: Battle }): JSX.Element {
  const load = useLoad(`${battle.id} ${battle.version}`, async () => {
    const engagement = await engagementOf(battle);
    return engagement && battle.campaign ? getField(battle.campaign, engagement.id) : null;
  });
  return (
    <Loaded from={load}>
      {(field) =>
        field && (
          <Section title="On the map">
            <div class="card stack tight">
              <p>
                <a href={sheetPath(field.campaign.id, field.sheet.id)}>
                  {engagementName(field.sheet)}
                </a>
                : {whoFights(field.sheet)}.
                {field.sheet.status === "waiting" &&
                  " Its counters wait until the result is confirmed."}
              </p>
              <Aftermath {...field} reload={load.reload} />
            </div>
          </Section>
        )
      }
    </Loaded>
  );
}
