import type { JSX } from "preact";
import { Dialog } from "../components/Dialog";
import { TextField } from "../components/fields";
import { Form } from "../components/Form";
import { faultAt } from "../lib/api";
import type { Club, Player } from "../lib/types";
import { useDraft } from "../lib/useDraft";

interface Props {
  club: Club;
  players: Player[];
  onAdded: (guest: Player) => Promise<void>;
  onClose: () => void;
}

export function GuestDialog({ club, players, onAdded, onClose }: Props): JSX.Element {
  const draft = useDraft(`guest:${club.id}`, { name: "" });

  async function add(): Promise<void> {
    const name = draft.values.name.trim().toLowerCase();
    if (players.some((player) => player.active && player.name.toLowerCase() === name))
      throw faultAt(
        "/name",
        "The club has a player of that name. If this is someone else, add an initial.",
      );
    await onAdded(await draft.create<Player>(`/clubs/${club.id}/players`));
    onClose();
  }

  return (
    <Dialog title="Add a guest" onClose={onClose}>
      <Form submit="Add the guest" onSubmit={add} onCancel={onClose} draft={draft}>
        <TextField
          label="Name"
          hint="A guest has no login, but their games count like anyone's."
          {...draft.bind("name")}
        />
      </Form>
    </Dialog>
  );
}
