import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ActionButton, ConfirmButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { Segments, TextField } from "../components/fields";
import { Form } from "../components/Form";
import { post } from "../lib/api";
import type { Club, Player } from "../lib/types";
import { useDraft } from "../lib/useDraft";

interface Props {
  club: Club;
  player: Player;
  onChanged: () => Promise<void>;
  onClose: () => void;
}

const roles = [
  ["member", "Member"],
  ["organiser", "Organiser"],
] as const;

export function PlayerDialog({ club, player, onChanged, onClose }: Props): JSX.Element {
  const { route } = useLocation();
  const path = `/players/${player.id}`;
  const draft = useDraft(path, { name: player.name, role: player.role });
  const finish = (): Promise<void> => onChanged().then(onClose);
  const me = player.id === club.player;

  return (
    <Dialog title={player.name} onClose={onClose}>
      <Form
        submit="Save"
        onSubmit={() => draft.update(path).then(finish)}
        onCancel={onClose}
        draft={draft}
      >
        <TextField label="Name in this club" {...draft.bind("name")} />
        {club.role === "organiser" && player.role !== "guest" && player.active && (
          <Segments
            label="Role"
            hint="An organiser invites players, starts leagues and rules on disputes."
            options={roles}
            {...draft.bind("role")}
          />
        )}
      </Form>
      {club.role === "organiser" && (
        <a class="button quiet" href={`${path}/merge`}>
          Merge with another player
        </a>
      )}
      {player.active && !club.demo && (
        <ConfirmButton
          look="quiet"
          question={me ? `Leave ${club.name}?` : `Remove ${player.name}?`}
          consequence={
            player.role === "guest"
              ? "Their battles stay in the records, and you can bring them back."
              : "The battles stay in the records. An invitation made later is a way back in."
          }
          work={() => post(`${path}/remove`).then(me ? () => route("/") : finish)}
        >
          {me ? "Leave the club" : "Remove from the club"}
        </ConfirmButton>
      )}
      {!player.active && player.role === "guest" && (
        <ActionButton look="quiet" work={() => post(`${path}/restore`).then(finish)}>
          Bring them back
        </ActionButton>
      )}
      {!club.demo && (
        <a class="button quiet" href={`${path}/forget`}>
          {me ? "Be forgotten" : "Forget this player"}
        </a>
      )}
    </Dialog>
  );
}
