import type { JSX } from "preact";
import { Paged } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Page } from "../components/Page";
import { counted, dotted } from "../lib/format";
import { gameName } from "../lib/session";
import type { ArmySummary } from "../lib/types";
import { LegalStamp } from "./parts";

export function ArmyList({ limit }: { limit: number }): JSX.Element {
  const none = (
    <Empty icon="army">
      <p>No armies yet. Pick a faction, and the list is checked as you build it.</p>
      <a class="button" href="/armies/new">
        Build an army
      </a>
    </Empty>
  );
  return (
    <Paged<ArmySummary> path={`/armies?limit=${limit}`} empty={none}>
      {(army) => (
        <li key={army.id}>
          <a class="row" href={`/armies/${army.id}`}>
            <div>
              <strong>{army.name}</strong>
              <small>
                {dotted(gameName(army.ruleset), army.faction, counted(army.points, "point"))}
              </small>
            </div>
            <LegalStamp legal={army.legal} />
          </a>
        </li>
      )}
    </Paged>
  );
}

export function ArmiesPage(): JSX.Element {
  const build = (
    <a class="button primary" href="/armies/new">
      New army
    </a>
  );
  return (
    <Page
      title="Your armies"
      about="A list is private until you report a battle with it."
      actions={build}
    >
      <ArmyList limit={50} />
    </Page>
  );
}
