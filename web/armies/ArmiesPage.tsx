import type { JSX } from "preact";
import { ClubFrame } from "../clubs/ClubFrame";
import { LoadedPage, Paged } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Page } from "../components/Page";
import { API, get } from "../lib/api";
import { dotted } from "../lib/format";
import type { ArmySummary, Club, Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { hasUnsentChanges } from "./drafts";
import { describeArmy, LegalStamp } from "./parts";

function ArmyRow({
  army,
  about,
}: {
  army: Omit<ArmySummary, "visibility">;
  about: string;
}): JSX.Element {
  return (
    <li>
      <a class="row" href={`/armies/${army.id}`}>
        <div>
          <strong>{army.name}</strong>
          <small>{about}</small>
        </div>
        <LegalStamp legal={army.legal} />
      </a>
    </li>
  );
}

const sharedWords = { private: "", club: "Shared with a club", link: "Shared by link" };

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
        <ArmyRow
          key={army.id}
          army={army}
          about={dotted(
            describeArmy(army),
            sharedWords[army.visibility],
            hasUnsentChanges(army.id) && "Open it to send its changes",
          )}
        />
      )}
    </Paged>
  );
}

export function ArmiesPage(): JSX.Element {
  const actions = (
    <>
      <a class="button primary" href="/armies/new">
        New army
      </a>
      <a class="button" href="/armies/import">
        Import
      </a>
      <a class="button" href="/catalogues">
        Catalogues
      </a>
    </>
  );
  return (
    <Page
      title="Your armies"
      about="A list is private until you share it, or report a battle with it."
      actions={actions}
    >
      <ArmyList limit={50} />
      <p class="hint">
        <a href={`${API}/armies/export`} download>
          Download all your armies
        </a>{" "}
        in one file, to keep or to import elsewhere.
      </p>
    </Page>
  );
}

export function ClubArmiesPage({ id }: { id: string }): JSX.Element {
  const path = `/clubs/${id}`;
  const none = (
    <Empty icon="army">
      <p>Nobody has shared an army with the club yet. Open one of yours, and choose Share.</p>
      <a class="button" href="/armies">
        Your armies
      </a>
    </Empty>
  );
  return (
    <LoadedPage from={useLoad(id, () => get<Club>(path))}>
      {(club) => (
        <ClubFrame club={club}>
          <Paged<Schemas["ClubArmy"]> path={`${path}/armies`} empty={none}>
            {(army) => (
              <ArmyRow
                key={army.id}
                army={army}
                about={dotted(army.player_name, describeArmy(army))}
              />
            )}
          </Paged>
        </ClubFrame>
      )}
    </LoadedPage>
  );
}
