import type { JSX } from "preact";
import { Dialog } from "../../components/Dialog";
import type { Clash } from "./useLayoutDraft";

export function ClashDialog({ clash, save }: { clash: Clash; save: () => void }): JSX.Element {
  const settle = (choose: () => void) => (): void => {
    choose();
    clash.dismiss();
    save();
  };
  return (
    <Dialog title="Someone else has saved first" onClose={clash.dismiss}>
      <p>
        You have both changed {clash.over}. Whichever you keep, everything else that either of you
        did is saved.
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={settle(clash.keepMine)}>
          Keep mine
        </button>
        <button type="button" class="button" onClick={settle(clash.takeTheirs)}>
          Keep theirs
        </button>
      </div>
    </Dialog>
  );
}
