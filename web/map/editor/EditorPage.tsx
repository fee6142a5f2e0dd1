import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ConfirmButton } from "../../components/ActionButton";
import { Segments } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { PrintButton } from "../../components/PrintButton";
import { useAction } from "../../lib/useAction";
import type { Theatre } from "../CampaignFrame";
import { Legend } from "../view/Legend";
import { MapView } from "../view/MapView";
import type { Cell, MapControls } from "../view/scene";
import { ClashDialog } from "./ClashDialog";
import { ForRunners } from "./ForRunners";
import { sweepImages } from "./images";
import { PicturePanel } from "./PicturePanel";
import { refusalWords } from "./refusals";
import { SaveBar } from "./SaveBar";
import { SheetsPanel } from "./SheetsPanel";
import type { Bench, Tool } from "./tools";
import { useAreaTool } from "./useAreaTool";
import { useChoiceInAddress } from "../../lib/useChoiceInAddress";
import { useGround } from "./useGround";
import { useLayoutDraft, type Changes } from "./useLayoutDraft";
import { usePlaceTool } from "./usePlaceTool";
import { useTerrainTool } from "./useTerrainTool";
import { useWayTool } from "./useWayTool";

const TOOLS = [
  ["sheets", "Sheets"],
  ["picture", "Picture"],
  ["terrain", "Terrain"],
  ["ways", "Roads"],
  ["places", "Places"],
  ["set_up", "Areas"],
] as const;
type ToolName = (typeof TOOLS)[number][0];

function Editor({ campaign: { id }, briefing, atlas: loaded }: Theatre): JSX.Element {
  const draft = useLayoutDraft("map", id, loaded.layout);
  const [toolName = "sheets", chooseTool] = useChoiceInAddress(
    "tool",
    TOOLS.map(([name]) => name),
  );
  const [framed, show] = useState<Cell[]>();
  const controls = useRef<MapControls>(null);
  useEffect(() => framed && controls.current?.fit(framed), [framed]);

  const [mending, setMending] = useState(false);
  const save = useAction(async () => {
    setMending(false);
    const saved = await draft.save();
    if (saved) await sweepImages(id, saved, draft.layoutNow());
  });
  const problem = mending ? undefined : save.problem;
  const [, listAtFault, , member] = problem?.faults[0]?.pointer?.split("/") ?? [];
  const toolAtFault = TOOLS.find(
    ([name]) => name === (member === "picture" ? member : listAtFault),
  );

  function change(changes: Changes, what?: string): void {
    setMending(true);
    draft.change(changes, what);
  }

  const atlas = { ...loaded, layout: draft.layout };
  const faults = problem?.faults ?? [];
  const bench: Bench = { campaign: id, atlas, draft: { ...draft, change }, faults, show };
  const tools: Record<ToolName, Tool> = {
    sheets: { panel: <SheetsPanel {...bench} /> },
    picture: { panel: <PicturePanel {...bench} /> },
    terrain: useTerrainTool(bench),
    ways: useWayTool(bench),
    places: usePlaceTool(bench),
    set_up: useAreaTool(bench),
  };
  const { panel, wet, shades, onTap, onStroke } = tools[toolName];
  const ground = useGround(atlas, wet);
  const scene = useMemo(() => ({ ground, shades }), [ground, shades]);

  function discard(): Promise<void> {
    setMending(true);
    draft.discard();
    return sweepImages(id, draft.saved);
  }

  return (
    <Section title="The map" action={<PrintButton />}>
      {briefing.stage !== "setting_up" && (
        <p class="hint screen-only">
          Play has begun, so the club’s log will say that the map was changed.
        </p>
      )}
      <SaveBar status={draft.unsaved ? "Not saved yet" : "All saved"} {...draft}>
        <button
          type="button"
          class={draft.unsaved ? "button primary" : "button"}
          aria-busy={save.busy}
          aria-disabled={!draft.unsaved}
          onClick={() => draft.unsaved && save.run()}
        >
          Save the map
        </button>
      </SaveBar>
      {problem && draft.unsaved && (
        <Notice tone="bad">
          <p>
            <strong>The map was not saved.</strong> {refusalWords(problem, draft.layout)}
          </p>
          {toolAtFault && toolAtFault[0] !== toolName && (
            <button type="button" class="button" onClick={() => chooseTool(toolAtFault[0])}>
              Go to {toolAtFault[1]}
            </button>
          )}
        </Notice>
      )}
      <div class={toolName === "picture" ? "workbench lining-up" : "workbench"}>
        <MapView
          label="The map being drawn"
          scene={scene}
          storageKey={`editor:${id}`}
          controls={controls}
          onTap={onTap}
          onStroke={onStroke}
        />
        <div class="workbench-tools stack tight screen-only">
          <Segments
            label="Tool"
            name="tool"
            options={TOOLS}
            value={toolName}
            onChange={chooseTool}
          />
          {panel}
          {onStroke && (
            <p class="hint">To move the map, drag with two fingers or the right mouse button.</p>
          )}
        </div>
      </div>
      <Legend scene={scene} open />
      <div class="buttons">
        <a class="button" href={`/campaigns/${id}/terms`}>
          Victory and other terms
        </a>
        <a class="button" href={`/campaigns/${id}/umpire`}>
          Back to the umpire’s desk
        </a>
        {draft.unsaved && (
          <ConfirmButton
            look="quiet"
            question="Throw away your changes?"
            consequence="The map goes back to how it was last saved."
            work={discard}
          >
            Throw away my changes
          </ConfirmButton>
        )}
      </div>
      {draft.clash && <ClashDialog clash={draft.clash} save={save.run} />}
    </Section>
  );
}

export function EditorPage({ id }: { id: string }): JSX.Element {
  return (
    <ForRunners id={id} subject="the map">
      {(theatre) => <Editor {...theatre} />}
    </ForRunners>
  );
}
