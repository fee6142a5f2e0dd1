// Scouts in an enemy's control zone, who fight only if the umpire says so (T23).
import type { JSX } from "preact";
import { ProseField } from "../../components/fields";
import { Section } from "../../components/Page";
import { DeedButton } from "../../components/DeedButton";
import type { Schemas } from "../../lib/types";
import { cellOf, unitName } from "../atlas";
import type { Loaded } from "../campaign/useTheatre";
import type { View } from "../types";
import { cellName } from "../view/geometry";

type Props = Loaded & Schemas["Skirmishes"] & { view: View };

export function Skirmishes({ path, atlas, view, skirmishes, reload }: Props): JSX.Element {
  function named({ side, number }: Schemas["MapUnitName"]): string {
    const unit = view.units.find((unit) => unit.side === side && unit.number === number);
    return `${unit ? unitName(atlas, unit) : number} (${side})`;
  }
  return (
    <Section title="Scouts in contact">
      <p class="hint">A scout slips away, unless you call a fight.</p>
      <ul class="rows campaign-rows roomy">
        {skirmishes.map(({ scout, enemy, at }) => {
          const words = `${named(scout)}, at ${cellName(cellOf(at))}, is beside ${named(enemy)}.`;
          return (
            <li key={words} class="row">
              <p>{words}</p>
              <DeedButton
                words="Call a fight"
                title="Call a fight"
                submit="Call it"
                subject={`${path}:${words}`}
                initial={{ reason: "" }}
                send={({ reason }, draft) =>
                  draft.create(`${path}/engagements`, { units: [scout, enemy], reason })
                }
                reload={reload}
              >
                {({ bind }) => (
                  <>
                    <p>{words} Both will wait until their battle is settled.</p>
                    <ProseField
                      label="Why?"
                      hint="Optional. It goes in both sides' diaries."
                      {...bind("reason")}
                    />
                  </>
                )}
              </DeedButton>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
