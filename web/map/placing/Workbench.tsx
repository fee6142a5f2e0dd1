// The map, what is in hand, and the panels that things are taken from.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Segments, SelectField } from "../../components/fields";
import { asProblem, type Problem } from "../../lib/api";
import { listed } from "../../lib/format";
import { cellOf, groundOf, inTheField, piecesOf } from "../atlas";
import type { Theatre } from "../CampaignFrame";
import { areaWords, shadesOf } from "../editor/areas";
import { typedCell } from "../editor/typed";
import { useChoiceInAddress } from "../../lib/useChoiceInAddress";
import type { Unit } from "../types";
import { cellName, sameCell } from "../view/geometry";
import { Legend } from "../view/Legend";
import { MapView } from "../view/MapView";
import type { Cell, MapControls, Scene, Shade } from "../view/scene";
import { CounterDialog } from "./CounterDialog";
import { CounterRows, CountersPanel } from "./CountersPanel";
import type { At } from "./deeds";
import { promptFor, putDown } from "./hand";
import { HandCard } from "./HandCard";
import { HoldersPanel } from "./HoldersPanel";
import { ListsPanel } from "./ListsPanel";
import { SafeTray } from "./SafeTray";
import { Strays } from "./Strays";
import type { Hand, Table } from "./table";
import type { PlacingDraft } from "./usePlacingDraft";
import { WorksPanel } from "./WorksPanel";

const PANELS = { lists: "To place", counters: "Counters", works: "Works", places: "Places" };
type Panel = keyof typeof PANELS;

function panelsFor(begun: boolean, hasSide: boolean): Panel[] {
  if (!hasSide) return ["places"];
  return begun ? ["counters", "lists", "works", "places"] : ["lists", "counters", "works"];
}

export function Workbench({
  theatre,
  draft,
}: {
  theatre: Theatre;
  draft: PlacingDraft;
}): JSX.Element {
  const { campaign, briefing, atlas } = theatre;
  const { outcome, act } = draft;
  const sides = briefing.sides.filter(({ name }) => briefing.sees_all || name === briefing.side);
  const [sideName, chooseSide] = useChoiceInAddress(
    "side",
    sides.map(({ name }) => name),
  );
  const side = sides.find(({ name }) => name === sideName);
  const panels = panelsFor(briefing.stage !== "setting_up", !!side);
  const [panel = "places", choosePanel] = useChoiceInAddress("panel", panels);

  const [{ hand, problem }, setHeld] = useState<{ hand?: Hand; problem?: Problem }>({});
  const [tapped, setTapped] = useState<Cell>();
  const [dragged, setDragged] = useState<Cell>();
  const [opened, open] = useState("");
  const [takings, setTakings] = useState(0);
  const controls = useRef<MapControls>(null);
  const bench = useRef<HTMLDivElement>(null);
  const tappedCard = useRef<HTMLDivElement>(null);

  // On a phone the lists are below the map, which the next tap needs.
  useEffect(() => {
    if (!takings) return;
    controls.current?.focus();
    bench.current?.querySelector(".map")?.scrollIntoView({ block: "nearest" });
  }, [takings]);
  useEffect(() => {
    tappedCard.current?.scrollIntoView({ block: "nearest" });
  }, [tapped]);

  function take(hand: Hand): void {
    setHeld({ hand });
    setTapped(undefined);
    setTakings(takings + 1);
  }

  const table: Table = {
    campaign: campaign.id,
    briefing,
    atlas,
    outcome,
    side,
    hand,
    take,
    act,
    open,
  };

  function put(where: () => At, count = 1): boolean {
    if (!hand) return false;
    try {
      const { deeds, left } = putDown(table, hand, where(), count);
      act(...deeds);
      setHeld({ hand: left });
      return true;
    } catch (thrown) {
      setHeld({ hand, problem: asProblem(thrown) });
      return false;
    }
  }

  function putInTypedCell(typed: string): boolean {
    return put(() => {
      const at = typedCell("cell", typed);
      controls.current?.reveal(at);
      return at;
    });
  }

  const countersIn = (cell: Cell | undefined): [string, Unit][] =>
    [...outcome.counters].filter(([, unit]) => sameCell(cellOf(unit.at), cell));

  function topmost(cell: Cell | undefined): string | undefined {
    const stack = countersIn(cell);
    const [top] = inTheField(stack.map(([, unit]) => unit));
    return stack.find(([, unit]) => unit === top)?.[0];
  }

  function drag(cells: readonly Cell[], done: boolean): void {
    const [key, to] = [topmost(cells[0]), cells[cells.length - 1]];
    setDragged(done ? undefined : to);
    if (done && key && to && !sameCell(cells[0], to)) act({ do: "move", key, to: [...to] });
  }

  const ground = useMemo(() => groundOf(atlas, outcome.places), [atlas, outcome.places]);
  const pieces = useMemo(() => piecesOf(atlas, outcome), [atlas, outcome]);
  const areas = briefing.stage === "setting_up" ? atlas.layout.set_up : undefined;
  const ownAreas = areas?.filter((area) => area.side === briefing.side) ?? [];
  const areaShades = useMemo(() => shadesOf(atlas.sides, areas), [atlas.sides, areas]);
  const base = hand?.holds === "zone" ? hand.base : undefined;
  const scene = useMemo((): Scene => {
    const marked = dragged ?? (base && cellOf(base));
    const marks: Shade[] = marked ? [{ kind: "selection", cells: [marked] }] : [];
    return { ...pieces, ground, shades: [...areaShades, ...(pieces.shades ?? []), ...marks] };
  }, [ground, areaShades, pieces, dragged, base]);

  const stack = countersIn(tapped);
  const unit = outcome.counters.get(opened);
  return (
    <>
      <div class="workbench placing" ref={bench}>
        <div class="stack tight">
          <MapView
            label="The map"
            scene={scene}
            storageKey={`placing:${campaign.id}`}
            controls={controls}
            onTap={(cell) => (hand ? put(() => [...cell]) : setTapped(cell))}
            onStroke={drag}
            strokeFrom={(cell) => !hand && !!topmost(cell)}
          >
            <p class={problem ? "placing-prompt bad" : "placing-prompt"} role="status">
              {hand && (problem?.reason ?? promptFor(table, hand))}
            </p>
          </MapView>
          {side && <SafeTray table={table} onPut={(count) => put(() => [0, 0], count)} />}
        </div>
        <div class="stack tight screen-only">
          {hand && (
            <HandCard
              table={table}
              hand={hand}
              problem={problem}
              onChange={(hand) => setHeld({ hand })}
              onCell={putInTypedCell}
            />
          )}
          {tapped && stack.length > 0 && (
            <div class="stack tight" ref={tappedCard}>
              <h3>In {cellName(tapped)}</h3>
              <CounterRows table={table} label={`In ${cellName(tapped)}`} counters={stack} />
            </div>
          )}
          {ownAreas.length > 0 && (
            <p class="hint">
              Place in the safe zone, or in the area that is shaded in your colour:{" "}
              {listed(ownAreas.map(areaWords))}.
            </p>
          )}
          <Strays table={table} ground={ground} />
          {sides.length > 1 && (
            <SelectField
              label="Side"
              name="side"
              options={sides.map(({ name }) => [name, name])}
              value={side?.name ?? ""}
              onChange={chooseSide}
            />
          )}
          <div class="workbench-tools stack tight">
            {panels.length > 1 && (
              <Segments
                label="Show"
                name="panel"
                options={panels.map((name) => [name, PANELS[name]])}
                value={panel}
                onChange={choosePanel}
              />
            )}
            {side && panel === "lists" && <ListsPanel table={table} side={side} />}
            {side && panel === "counters" && <CountersPanel table={table} side={side} />}
            {side && panel === "works" && <WorksPanel table={table} side={side} />}
            {panel === "places" && <HoldersPanel table={table} />}
          </div>
        </div>
      </div>
      <Legend scene={scene} sides={atlas.sides} />
      {unit && (
        <CounterDialog table={table} counter={opened} unit={unit} onClose={() => open("")} />
      )}
    </>
  );
}
