// Laying out forces before the start, and the umpire's rulings after it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../../components/ActionButton";
import { LoadedPage } from "../../components/Loaded";
import { Empty, Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { counted } from "../../lib/format";
import { useAction } from "../../lib/useAction";
import { useLoad } from "../../lib/useLoad";
import { CampaignFrame, getTheatre, type Theatre } from "../CampaignFrame";
import { pastSightWords } from "../campaign/words";
import { SaveBar } from "../editor/SaveBar";
import { promptly } from "../editor/typed";
import type { Briefing, View } from "../types";
import { Conflicts } from "./Conflicts";
import { refusalWords, RulingDialog } from "./RulingDialog";
import { getView, usePlacingDraft } from "./usePlacingDraft";
import { Workbench } from "./Workbench";

function Preamble({ stage, side, sees_all, umpire_sees, umpire_name }: Briefing): JSX.Element {
  if (stage !== "setting_up" && !(umpire_sees && !side))
    return (
      <Notice tone="caution">
        {sees_all
          ? "The fog has lifted."
          : `Nobody sees through the fog, so you can change only who holds a place${side ? ", and what is your own side’s" : ""}.`}{" "}
        Your ruling and its reason go in the club’s log, for all to see.
      </Notice>
    );
  return (
    <p class="hint screen-only">
      {stage !== "setting_up"
        ? "Move, add or remove anything, then make it all one ruling, with one reason."
        : side
          ? `Only your side${umpire_sees ? ` and the umpire, ${umpire_name},` : ""} can see this. You can change it until the campaign starts.`
          : "You can place for any side. Each sees only its own."}
    </p>
  );
}

function Placing({ theatre, view }: { theatre: Theatre; view: View }): JSX.Element {
  const { briefing } = theatre;
  const draft = usePlacingDraft(theatre, view);
  const [ruling, setRuling] = useState<"asking" | "made">();
  const save = useAction(draft.save);
  const begun = briefing.stage !== "setting_up";
  const pastSight = !begun && pastSightWords(briefing);
  const changes = draft.lines.length;
  const settled = !begun ? "All saved" : ruling === "made" ? "The ruling is made" : "No changes";

  return (
    <Section title={begun ? "Rulings" : "Place the forces"}>
      <Preamble {...briefing} />
      {pastSight && <Notice tone="caution">{pastSight}</Notice>}
      {begun && theatre.club.role === "organiser" && (
        <Conflicts campaign={theatre.campaign.id} occasion={String(ruling === "made")} />
      )}
      <SaveBar status={changes ? `${counted(changes, "change")} not saved` : settled} {...draft}>
        <button
          type="button"
          class={changes ? "button primary" : "button"}
          aria-busy={save.busy}
          aria-disabled={!changes}
          onClick={() => changes && (begun ? setRuling("asking") : save.run())}
        >
          {begun ? "Rule…" : "Save"}
        </button>
      </SaveBar>
      {save.problem && changes > 0 && (
        <Notice tone="bad">
          <p>
            <strong>Nothing was saved.</strong> {refusalWords(save.problem, draft.lines)}
          </p>
        </Notice>
      )}
      <Workbench theatre={theatre} draft={draft} />
      {changes > 0 && (
        <ConfirmButton
          look="quiet"
          question="Throw away your changes?"
          consequence="Everything goes back to where it was last saved."
          work={promptly(draft.discard)}
        >
          Throw away my changes
        </ConfirmButton>
      )}
      {ruling === "asking" && (
        <RulingDialog
          briefing={briefing}
          draft={draft}
          onMade={() => setRuling("made")}
          onClose={() => setRuling(undefined)}
        />
      )}
    </Section>
  );
}

/** Why there is nothing for the reader to do here, and the page to go to instead. */
function hindrance({
  stage,
  sides,
  side,
  may,
  umpire_sees,
}: Briefing): [string, string, string] | null {
  const toSides = (why: string): [string, string, string] =>
    may.includes("run") ? [why, "/sides", "Set up the sides"] : [why, "", "See the briefing"];
  if (!sides.length) return toSides("The campaign has no sides yet.");
  if (may.includes("place") || may.includes("rule")) return null;
  if (stage === "setting_up")
    return toSides("Each side places its own forces, and you have no side.");
  const why = `The campaign has begun, so only ${umpire_sees ? "the umpire" : "an organiser"} can move things by hand.`;
  return side && stage === "playing"
    ? [why, "/orders", "Give orders"]
    : [why, "", "See the briefing"];
}

export function PlacingPage({ id }: { id: string }): JSX.Element {
  const load = useLoad(id, async () => {
    const theatre = await getTheatre(id);
    return { theatre, view: await getView(id, theatre.briefing) };
  });
  return (
    <LoadedPage from={load}>
      {({ theatre, view }) => {
        const [why, page, label] = hindrance(theatre.briefing) ?? [];
        return (
          <CampaignFrame {...theatre}>
            {why ? (
              <Empty icon="flag">
                <p>{why}</p>
                <a class="button" href={`/campaigns/${id}${page}`}>
                  {label}
                </a>
              </Empty>
            ) : (
              <Placing key={theatre.briefing.side} theatre={theatre} view={view} />
            )}
          </CampaignFrame>
        );
      }}
    </LoadedPage>
  );
}
