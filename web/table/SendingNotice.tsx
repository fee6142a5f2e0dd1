import type { JSX } from "preact";
import { Notice } from "../components/Notice";
import type { Sender } from "./useSender";

export function SendingNotice({ sender }: { sender: Sender }): JSX.Element | null {
  if (!sender.delayed) return null;
  return (
    <Notice tone="caution">
      <p>No answer yet. Still trying, and it will count only once.</p>
      <button type="button" class="button quiet" onClick={sender.giveUp}>
        Stop trying
      </button>
    </Notice>
  );
}
