import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GuestDialog } from "../clubs/GuestDialog";
import type { Choices } from "./choices";
import type { Shared } from "./ParticipantFields";

/** The dialog has a form of its own, so it goes beside the one that asks for the guest. */
export function useNewGuest(
  choices: Choices,
  reloadChoices: () => Promise<void>,
): [addGuest: Shared["addGuest"], dialog: JSX.Element | undefined] {
  const [wanted, setWanted] = useState<{ seat: (player: string) => void }>();
  const dialog = wanted && (
    <GuestDialog
      club={choices.club}
      players={choices.players}
      onAdded={(guest) => reloadChoices().then(() => wanted.seat(guest.id))}
      onClose={() => setWanted(undefined)}
    />
  );
  return [(seat) => setWanted({ seat }), dialog];
}
