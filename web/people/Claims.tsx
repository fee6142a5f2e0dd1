import type { JSX } from "preact";
import { ActionButton } from "../components/ActionButton";
import { NotLoaded } from "../components/Loaded";
import { Section } from "../components/Page";
import { getAll, remove } from "../lib/api";
import { counted, dotted } from "../lib/format";
import type { Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Claim } from "./guests";
import { ReasonButton } from "./ReasonButton";

interface RowProps {
  club: Club;
  claim: Claim;
  onAnswered: () => Promise<unknown>;
}

function ClaimRow({ club, claim, onAnswered }: RowProps): JSX.Element {
  const { claimant_name: claimant, guest_name: guest } = claim;
  const path = `/clubs/${club.id}/claims/${claim.id}`;
  const own = claim.claimant === club.player;
  const whose = `${claimant}'s claim to be ${guest}`;
  return (
    <li class="row people-row">
      <div>
        <strong>
          {own ? "You say you are" : `${claimant} says they are`}{" "}
          <a href={`/players/${claim.guest}`}>{guest}</a>
        </strong>
        <small>{dotted(counted(claim.played, "battle"), own && "Waiting for an organiser")}</small>
      </div>
      <div class="buttons">
        {club.role === "organiser" && (
          <ReasonButton
            path={`${path}/grant`}
            look="primary"
            label={`Grant ${whose}`}
            question={`Is ${claimant} ${guest}?`}
            consequence={`${guest}'s battles, fixtures and league places become ${claimant}'s. You can undo it from ${claimant}'s page.`}
            onDone={onAnswered}
          >
            Grant
          </ReasonButton>
        )}
        {own ? (
          <ActionButton
            label={`Withdraw your claim to be ${guest}`}
            work={() => remove(path).then(onAnswered)}
          >
            Withdraw
          </ActionButton>
        ) : (
          <ReasonButton
            path={`${path}/refuse`}
            label={`Refuse ${whose}`}
            question={`Refuse ${claimant}'s claim?`}
            consequence={`${guest} stays a guest, with their own record.`}
            onDone={onAnswered}
          >
            Refuse
          </ReasonButton>
        )}
      </div>
    </li>
  );
}

/** The claims that wait for an answer. With none, it shows nothing. */
export function Claims(props: { club: Club; onAnswered: () => Promise<void> }): JSX.Element | null {
  const { club } = props;
  const claims = useLoad(club.id, () => getAll<Claim>(`/clubs/${club.id}/claims`));
  const reload = (): Promise<unknown> => Promise.all([claims.reload(), props.onAnswered()]);
  if (!claims.value?.length) return <NotLoaded from={claims} what="The claims" />;
  return (
    <Section title="Claims">
      <ul class="rows">
        {claims.value.map((claim) => (
          <ClaimRow key={claim.id} club={club} claim={claim} onAnswered={reload} />
        ))}
      </ul>
    </Section>
  );
}
