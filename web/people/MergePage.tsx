import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ProseField, Segments, SelectField } from "../components/fields";
import { Form } from "../components/Form";
import { LoadedPage } from "../components/Loaded";
import { Page, Section } from "../components/Page";
import { asProblem, faultAt, get, getAll, post } from "../lib/api";
import type { Club, Player } from "../lib/types";
import { useDraft } from "../lib/useDraft";
import { useLoad } from "../lib/useLoad";
import { REASON_HINT, ReasonButton } from "./ReasonButton";

function describe({ name, role, active }: Player): string {
  return `${name} (${active ? role : "has left"})`;
}

/** So that the refusal stands beside the choice, and goes when that is changed. */
function blameTheChoice(thrown: unknown): never {
  const problem = asProblem(thrown);
  throw problem.status === 409 ? faultAt("/into", problem.reason) : problem;
}

function MergeForm({ player, others }: { player: Player; others: Player[] }): JSX.Element {
  const { route } = useLocation();
  const draft = useDraft(`merge:${player.id}`, { into: "", keep: "other", reason: "" });
  const { into, keep, reason } = draft.values;
  const other = others.find(({ id }) => id === into);
  const member = [player, other].find((one) => one && one.role !== "guest");

  async function merge(): Promise<void> {
    if (!other) throw faultAt("/into", "Choose the other player.");
    const [gone, kept] = keep === "other" ? [player, other] : [other, player];
    const survivor = await post<Player>(`/players/${gone.id}/merge`, {
      into: kept.id,
      reason,
    }).catch(blameTheChoice);
    draft.discard();
    route(`/players/${survivor.id}`);
  }

  return (
    <Form submit="Merge them" onSubmit={merge} draft={draft}>
      <SelectField
        label={`${player.name} is the same person as`}
        hint="Their battles, fixtures and league places become one record. You can undo it here."
        options={[
          ["", "Choose a player"],
          ...others.map((one) => [one.id, describe(one)] as const),
        ]}
        {...draft.bind("into")}
      />
      {other && member && <p>{member.name} has an account, so that name is kept.</p>}
      {other && !member && (
        <Segments
          label="Name to keep"
          options={[
            ["other", other.name],
            ["this", player.name],
          ]}
          {...draft.bind("keep")}
        />
      )}
      <ProseField label="Reason" hint={REASON_HINT} {...draft.bind("reason")} />
    </Form>
  );
}

interface MergedProps {
  player: Player;
  merged: Player[];
  reload: () => Promise<void>;
}

function Merged({ player, merged, reload }: MergedProps): JSX.Element {
  return (
    <Section title={`Merged into ${player.name}`}>
      <ul class="rows">
        {merged.map(({ id, name }) => (
          <li key={id} class="row people-row">
            <div>
              <strong>{name}</strong>
            </div>
            <ReasonButton
              path={`/players/${id}/unmerge`}
              label={`Unmerge ${name}`}
              question={`Make ${name} a separate player again?`}
              consequence={`${name} gets back what was theirs. What has been added since stays with ${player.name}.`}
              onDone={reload}
            >
              Unmerge
            </ReasonButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function MergePage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const named = await get<Player>(`/players/${id}`);
    const [club, players, merged] = await Promise.all([
      get<Club>(`/clubs/${named.club}`),
      getAll<Player>(`/clubs/${named.club}/players`),
      getAll<Player>(`/clubs/${named.club}/players?merged=true`),
    ]);
    const player = players.find((one) => one.id === named.merged_into) ?? named;
    return {
      club,
      player,
      others: players.filter((one) => one.id !== player.id && !one.forgotten),
      merged: merged.filter(({ merged_into }) => merged_into === player.id),
    };
  });

  return (
    <LoadedPage from={load}>
      {({ club, player, others, merged }) => (
        <Page
          title="Merge players"
          back={{ href: `/players/${player.id}`, label: player.name }}
          about="For one person who is in the records under two names."
          narrow
        >
          {club.role === "organiser" ? (
            <>
              <div class="card">
                <MergeForm player={player} others={others} />
              </div>
              {merged.length > 0 && <Merged player={player} merged={merged} reload={load.reload} />}
            </>
          ) : (
            <p>Only an organiser can merge players.</p>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}
