// A small game to learn on, played from both sides with the public tools.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Loaded } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { get } from "../../lib/api";
import type { Schemas } from "../../lib/types";
import { useAction } from "../../lib/useAction";
import { useLoad } from "../../lib/useLoad";
import { asked, putInAddress } from "../../map/orders/address";
import { DeskFrame } from "../../map/orders/DeskFrame";
import type { UnitType } from "../../map/types";
import { atlasOf, SIDES } from "./exercise";
import { resolved } from "./game";
import { Settings } from "./Settings";
import { SideDesk } from "./SideDesk";
import { UmpireDesk } from "./UmpireDesk";
import { useGame } from "./useGame";

function Game({ types }: { types: UnitType[] }): JSX.Element {
  const game = useGame();
  const { position, advance, stepBack } = game;
  const { turn } = position;
  const { grid } = position.state;
  const atlas = useMemo(() => atlasOf({ grid }, types), [grid, types]);
  const [viewer, setViewer] = useState(() => asked("side") ?? "Blue");
  const side = SIDES.find(({ name }) => name === viewer)?.name;
  const resolving = useAction(async () => advance(await resolved(position)));

  function lookAs(name: string): void {
    putInAddress("side", name);
    setViewer(name);
  }

  const bar = (
    <>
      <select
        class="sandbox-viewer"
        aria-label="See it as"
        value={side ?? "Umpire"}
        onChange={({ currentTarget }) => lookAs(currentTarget.value)}
      >
        {[...SIDES.map(({ name }) => name), "Umpire"].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <button
        type="button"
        class="button primary"
        aria-busy={resolving.busy}
        onClick={resolving.run}
      >
        Resolve turn {turn}
      </button>
    </>
  );
  const notices = resolving.problem && <Notice tone="bad">{resolving.problem.reason}</Notice>;
  return (
    <>
      <p class="screen-only">
        Give Blue its orders, switch to Red and do the same, then resolve the turn and see what each
        was told. Only the umpire sees everything. The game stays on this device.
      </p>
      <DeskFrame bar={bar} notices={notices}>
        {(listed) =>
          side ? (
            <SideDesk
              key={`${side} ${turn} ${grid ?? ""}`}
              game={game}
              atlas={atlas}
              side={side}
              listed={listed}
            />
          ) : (
            <UmpireDesk game={game} atlas={atlas} listed={listed} />
          )
        }
      </DeskFrame>
      <div class="stack screen-only">
        {stepBack && (
          <div class="sandbox-back">
            <button type="button" class="button" onClick={stepBack}>
              Step back
            </button>
            <p class="hint">Takes back the last turn, new game or change by the umpire.</p>
          </div>
        )}
        <Settings game={game} />
      </div>
    </>
  );
}

export function Sandbox(): JSX.Element {
  const types = useLoad("types", async () => {
    const { periods } = await get<Schemas["Periods"]>("/periods");
    return periods.find(({ period }) => period === "modern")?.types ?? [];
  });
  return <Loaded from={types}>{(modern) => <Game types={modern} />}</Loaded>;
}
