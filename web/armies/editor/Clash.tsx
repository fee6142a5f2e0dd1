// Two devices have changed the same army.
import type { JSX } from "preact";
import { ActionButton } from "../../components/ActionButton";
import { Icon } from "../../components/Icon";
import { Notice } from "../../components/Notice";
import { get } from "../../lib/api";
import { counted, formatInstant } from "../../lib/format";
import type { Army } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { saveCopy } from "../ArmyFrame";
import type { Autosave } from "../autosave";
import { Changes, type Comparison } from "../Changes";

export function Clash({ autosave, theirs }: { autosave: Autosave; theirs: Army }): JSX.Element {
  // The revision that both began from may have been folded away since, and then this gives nothing.
  const path = `${autosave.path}/changes?from=${autosave.revision}&to=${theirs.revision}`;
  const { value: comparison } = useLoad(path, () => get<Comparison>(path));

  async function keepBoth(): Promise<void> {
    await saveCopy(autosave.army, "from this device");
    autosave.settle("theirs");
  }

  return (
    <Notice tone="bad">
      <div class="stack tight clash">
        <p>
          <strong>This army has been changed on another device.</strong> That version was saved on{" "}
          {formatInstant(theirs.updated_at)}, with {counted(theirs.points, "point")}.
        </p>
        {comparison && (
          <details class="more">
            <summary>
              What changed there <Icon name="down" />
            </summary>
            <Changes comparison={comparison} />
          </details>
        )}
        <div class="buttons">
          <ActionButton look="primary" work={keepBoth}>
            Keep both
          </ActionButton>
          <button type="button" class="button" onClick={() => autosave.settle("mine")}>
            Keep this one
          </button>
          <button type="button" class="button" onClick={() => autosave.settle("theirs")}>
            Take that version
          </button>
        </div>
        <p class="hint">
          Keeping both makes this one a copy. Keeping this one leaves the other in the history.
          Taking that version gives up what you changed here.
        </p>
      </div>
    </Notice>
  );
}
