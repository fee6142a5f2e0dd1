// One command: its list, what it owes, and its counters.
import type { JSX } from "preact";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { ListCard } from "../../forces/ListCard";
import { counted } from "../../lib/format";
import { CounterRows } from "./CounterRows";
import type { Command, MusterProps } from "./muster";

export function CommandSection(props: MusterProps & { command: Command }): JSX.Element {
  const { campaign, briefing, view, command, reload } = props;
  const { list, force } = command;
  const units = view.units.filter((unit) => unit.command === command.id);
  return (
    <Section title={command.name ? `${command.name}'s command` : "A vacant command"}>
      {list && (
        <ul class="rows screen-only">
          <ListCard
            league={campaign}
            list={list}
            mine={command.id === briefing.command}
            entered
            reload={reload}
          />
        </ul>
      )}
      {!!force?.owed && (
        <Notice tone="caution">
          <p>This force owes {counted(force.owed, "downgrade")}.</p>
          {force.may_pick && (
            <a class="button primary" href={`/campaigns/${campaign.id}/forces/${force.player}`}>
              Pick the downgrades
            </a>
          )}
        </Notice>
      )}
      {units.length > 0 && <CounterRows {...props} units={units} />}
    </Section>
  );
}
