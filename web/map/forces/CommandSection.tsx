// One command: its list, what it owes, and its counters.
import type { JSX } from "preact";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { ListCard } from "../../forces/ListCard";
import { counted } from "../../lib/format";
import { holderOf } from "../campaign/words";
import { CounterRows } from "./CounterRows";
import type { Command, MusterProps } from "./muster";

export function CommandSection(props: MusterProps & { command: Command }): JSX.Element {
  const { campaign, briefing, view, command, reload } = props;
  const { list, force } = command;
  const units = view.units.filter((unit) => unit.command === command.id);
  // Lists are optional, so one that is missing at the start is no longer awaited.
  const listless = list?.status === "missing" && briefing.stage !== "setting_up";
  return (
    <Section title={command.name ? `${command.name}'s command` : holderOf(command)}>
      {listless && (
        <p class="hint">
          {units.length ? "It has no list." : "It has no list, and no counters of its own."}{" "}
          {list.may_submit && <a href={`/campaigns/${campaign.id}/lists`}>Submit a list</a>}
        </p>
      )}
      {list && !listless && (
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
