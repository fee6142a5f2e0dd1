import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../lib/api";
import { useAction } from "../lib/useAction";
import { Notice } from "./Notice";

const MIB = 2 ** 20;

interface Props {
  /** The words on the button. */
  label: string;
  mostMiB: number;
  onFile: (file: File) => Promise<unknown>;
  /** Says what kinds of file will do. */
  children: ComponentChildren;
}

/** Whether a file is being held over the window. One that is let go anywhere in it is taken,
 * since a near miss would have the browser leave the page to show the file. */
function useDrop(take: (file?: File) => void): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const events = ["dragover", "dragleave", "drop"] as const;
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHeld(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer.files[0]);
    }
    events.forEach((name) => addEventListener(name, follow));
    return () => events.forEach((name) => removeEventListener(name, follow));
  }, [take]);
  return held;
}

/** Takes one file, dropped or chosen, and shows the wait for `onFile` and any refusal. The input
 * has no `accept`, because phones grey out every file whose ending they do not know. */
export function FileDrop({ label, mostMiB, onFile, children }: Props): JSX.Element {
  const chosen = useRef<File>();
  const { run, busy, problem } = useAction(async () => {
    if (!chosen.current) return;
    if (chosen.current.size > mostMiB * MIB)
      throw new Problem(413, "too_large", `It is larger than the limit of ${mostMiB} MiB.`);
    await onFile(chosen.current);
  });

  function take(file?: File): void {
    if (!file || busy) return;
    chosen.current = file;
    run();
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    take(input.files?.[0]);
    input.value = ""; // so that the same file can be chosen again once it is mended
  }

  const held = useDrop(take);
  return (
    <div class="stack tight">
      <div class={held ? "file-drop held" : "file-drop"}>
        <label class="button primary" aria-busy={busy}>
          {label}
          <input type="file" class="unseen" onChange={choose} />
        </label>
        <p role="status">
          {busy ? (
            `Reading ${chosen.current?.name}…`
          ) : (
            <span class="file-drop-invitation">or drop it here</span>
          )}
        </p>
        <p class="hint">{children}</p>
      </div>
      {problem && (
        <Notice tone="bad">
          <p>
            <strong>{chosen.current?.name} was not taken.</strong> {problem.reason}
          </p>
        </Notice>
      )}
    </div>
  );
}
