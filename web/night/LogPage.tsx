import type { JSX } from "preact";
import { Paged } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Section } from "../components/Page";
import { withQuery } from "../lib/api";
import { dotted, formatInstant } from "../lib/format";
import type { Club, Schemas } from "../lib/types";
import { ClubTab } from "../clubs/ClubTab";
import { LeagueChoice, useChosenLeague } from "./LeagueChoice";

type Entry = Schemas["LogEntry"];

function EntryRow({ entry, namesLeague }: { entry: Entry; namesLeague: boolean }): JSX.Element {
  const { battle, fixture, text, reason } = entry;
  const href = battle ? `/battles/${battle}` : fixture && `/fixtures/${fixture}`;
  return (
    <li class="log-entry">
      <p>{href ? <a href={href}>{text}</a> : text}</p>
      {reason && <blockquote>{reason}</blockquote>}
      <small>{dotted(namesLeague && entry.campaign_name, formatInstant(entry.at))}</small>
    </li>
  );
}

function Log({ club }: { club: Club }): JSX.Element {
  const campaign = useChosenLeague();
  const none = (
    <Empty icon="flag">
      <p>No rulings yet. Whatever an organiser rules, or does for a player, is written here.</p>
    </Empty>
  );
  return (
    <Section title="Log of rulings">
      <LeagueChoice club={club} label="Show" none="The whole club" />
      <Paged<Entry> path={withQuery(`/clubs/${club.id}/log`, { campaign })} empty={none}>
        {(entry) => <EntryRow key={entry.id} entry={entry} namesLeague={!campaign} />}
      </Paged>
    </Section>
  );
}

export function LogPage({ id }: { id: string }): JSX.Element {
  return (
    <ClubTab id={id} only="members">
      {(club) => <Log club={club} />}
    </ClubTab>
  );
}
