// Shares out the counters that stand for no list. A formation stays with its list's command.
import type { JSX } from "preact";
import { Checkbox, SelectField } from "../../components/fields";
import { DeedButton } from "../../components/DeedButton";
import { faultAt, post } from "../../lib/api";
import { dotted } from "../../lib/format";
import { unitName } from "../atlas";
import { holderOf } from "../campaign/words";
import { isPlain, mayHandle, sidePath } from "./counters";
import type { MusterProps } from "./muster";

interface Assignment {
  command: string;
  units: number[];
}

export function AssignButton(props: MusterProps): JSX.Element | null {
  const { campaign, atlas, briefing, side, commands, view } = props;
  const free = view.units.filter((unit) => isPlain(unit) && mayHandle(briefing, unit));
  if (!free.length || !commands.length) return null;

  async function send({ command, units: chosen }: Assignment): Promise<void> {
    const units = free.map(({ number }) => number).filter((number) => chosen.includes(number));
    if (!units.length) throw faultAt("/units", "Tick at least one counter.");
    await post(`${sidePath(campaign.id, side.name)}/assignments`, {
      units,
      command: command || null,
    });
  }

  return (
    <DeedButton<Assignment>
      words="Assign counters"
      title="Put counters under a command"
      submit="Assign them"
      subject={`${campaign.id}:${side.name}`}
      initial={{ command: briefing.command ?? commands[0]?.id ?? "", units: [] }}
      send={send}
      reload={props.reload}
    >
      {({ values: { units }, bind, change }) => (
        <>
          <SelectField
            label="Command"
            hint="Once a player has a counter, only they or the umpire can hand it on."
            options={[
              ...commands.map((command) => [command.id, holderOf(command)] as const),
              ["", "None: any player orders them"],
            ]}
            {...bind("command")}
          />
          <div class="assigned-counters" role="group" aria-label="Counters">
            {free.map((unit) => {
              const held = commands.find(({ id }) => id === unit.command);
              const others = units.filter((number) => number !== unit.number);
              return (
                <Checkbox
                  key={unit.number}
                  label={dotted(unitName(atlas, unit), held && holderOf(held))}
                  value={units.includes(unit.number)}
                  onChange={(on) => change({ units: on ? [...others, unit.number] : others })}
                />
              );
            })}
          </div>
        </>
      )}
    </DeedButton>
  );
}
