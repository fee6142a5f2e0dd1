// Saying that orders are finished, which is a step apart from saving them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../../components/ActionButton";
import { Dialog } from "../../components/Dialog";
import { Icon } from "../../components/Icon";
import { Notice } from "../../components/Notice";
import { counted, listed } from "../../lib/format";
import type { Briefing, MapSide } from "../types";

export const isReady = ({ command }: Briefing, side: MapSide): boolean =>
  side.ready || side.commands.some(({ id, ready }) => id === command && ready);

interface Props {
  briefing: Briefing;
  side: MapSide;
  /** How many of the side's orders are illegal. */
  refused: number;
  declare: (ready: boolean, wholeSide: boolean) => Promise<void>;
}

function Consequence({ briefing, side }: Pick<Props, "briefing" | "side">): JSX.Element {
  const awaited = briefing.sides.filter(
    ({ name, ready, commands }) =>
      name !== side.name &&
      !ready &&
      (briefing.umpire_sees || commands.some(({ player, guest }) => player && !guest)),
  );
  if (briefing.pace.when_ready && !awaited.length)
    return (
      <Notice tone="caution">
        Every other side is ready. Once this one is too, the turn is resolved at once, and no order
        can be changed.
      </Notice>
    );
  return (
    <p>
      {awaited.length > 0 && `Not ready yet: ${listed(awaited.map(({ name }) => name))}. `}
      {briefing.pace.when_ready && "The turn is resolved as soon as the last side is ready. "}
      Until it is resolved you can still change an order, which makes you not ready again.
    </p>
  );
}

export function Readiness({ briefing, side, refused, declare }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const say = (ready: boolean, wholeSide: boolean) => () => declare(ready, wholeSide).then(close);
  const ready = isReady(briefing, side);
  const own = side.commands.some(({ id }) => id === briefing.command);
  const slow = side.commands.flatMap(({ id, name, guest, ready }) =>
    own && id !== briefing.command && name && !guest && !ready ? name : [],
  );
  return (
    <>
      <button
        type="button"
        class={ready ? "button" : "button primary"}
        onClick={() => setAsking(true)}
      >
        {ready && <Icon name="tick" />}
        {!ready ? "Ready" : own ? "You are ready" : "Side is ready"}
      </button>
      {asking && (
        <Dialog title={`Ready for turn ${briefing.turn}?`} onClose={close}>
          <Consequence briefing={briefing} side={side} />
          {!side.ready && slow.length > 0 && (
            <p>Your side also waits for {listed(slow)}, unless you speak for all of it.</p>
          )}
          {refused > 0 && (
            <Notice tone="caution">
              {counted(refused, "refused order")} will not be carried out.
            </Notice>
          )}
          <div class="buttons">
            {!ready && own && (
              <ActionButton look="primary" work={say(true, false)}>
                I am ready
              </ActionButton>
            )}
            {!side.ready && (!own || slow.length > 0) && (
              <ActionButton look={own ? undefined : "primary"} work={say(true, true)}>
                The whole side is ready
              </ActionButton>
            )}
            {ready && <ActionButton work={say(false, false)}>Not ready after all</ActionButton>}
          </div>
        </Dialog>
      )}
    </>
  );
}
