import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Checkbox, CountField, Segments } from "../../components/fields";
import { Form } from "../../components/Form";
import { Loaded } from "../../components/Loaded";
import { Notice } from "../../components/Notice";
import { Section } from "../../components/Page";
import { asProblem, get, Problem } from "../../lib/api";
import { counted } from "../../lib/format";
import type { Schemas } from "../../lib/types";
import type { Bound } from "../../lib/useDraft";
import { useLoad } from "../../lib/useLoad";
import { worthOf } from "../atlas";
import type { Theatre } from "../CampaignFrame";
import type { Layout } from "../types";
import { ClashDialog } from "./ClashDialog";
import { ForRunners } from "./ForRunners";
import { refusalWords } from "./refusals";
import { TypesSection } from "./TypesSection";
import { useLayoutDraft, type LayoutDraft } from "./useLayoutDraft";

type Group = "victory" | "pace" | "limits" | "options";
type Terms<G extends Group> = NonNullable<Layout[G]>;

const MEASURES = [
  ["points", "Points"],
  ["places", "Places held"],
] as const;

/** Ties a field to one of the layout's terms. */
function term<G extends Group, K extends keyof Terms<G> & string>(
  { layout, change }: LayoutDraft,
  group: G,
  name: K,
): Bound<NonNullable<Terms<G>[K]> | undefined> {
  const terms = (layout[group] ?? {}) as Partial<Terms<G>>;
  return {
    name: `${group}/${name}`,
    value: terms[name] ?? undefined,
    onChange: (value) => change({ [group]: { ...terms, [name]: value } }),
  };
}

const ticked = (bound: Bound<boolean | undefined>): Bound<boolean> => ({
  ...bound,
  value: !!bound.value,
});

/** The server says 0 for none. */
const orNone = (bound: Bound<number | undefined>) => ({
  ...bound,
  value: bound.value || undefined,
  placeholder: "None",
});

function Victory({ campaign, draft }: { campaign: string; draft: LayoutDraft }): JSX.Element {
  const by = term(draft, "victory", "by");
  const places = draft.layout.places ?? [];
  const worth = worthOf(places);
  const target = term(draft, "victory", "target");
  const attainable = by.value === "places" ? places.length : worth;
  return (
    <Section title="Victory">
      <Segments
        label="Sides are measured by"
        hint={`The map has ${counted(places.length, "place")}, worth ${counted(worth, "point")}.`}
        options={MEASURES}
        {...by}
        value={by.value ?? "points"}
      />
      <div class="fields">
        <CountField
          label={by.value === "places" ? "Places to win" : "Points to win"}
          hint="A side with this many wins at once."
          {...orNone(target)}
        />
        <CountField
          label="Last turn"
          hint="After its battles, the leader wins."
          {...orNone(term(draft, "victory", "last_turn"))}
        />
      </div>
      {(target.value ?? 0) > attainable && (
        <Notice tone="caution">
          <p>
            No side can reach {target.value} on this map. Ask for fewer, or{" "}
            <a href={`/campaigns/${campaign}/map?tool=places`}>add places</a>.
          </p>
        </Notice>
      )}
    </Section>
  );
}

function Pace({ draft }: { draft: LayoutDraft }): JSX.Element {
  return (
    <Section title="Pace">
      <CountField
        label="Days between deadlines"
        hint="They begin once the umpire has set the first."
        placeholder="7"
        {...term(draft, "pace", "turn_days")}
      />
      <div class="checklist">
        <Checkbox
          label="Resolve a turn at its deadline"
          {...ticked(term(draft, "pace", "at_deadline"))}
        />
        <Checkbox
          label="Resolve a turn once every side is ready"
          {...ticked(term(draft, "pace", "when_ready"))}
        />
      </div>
      <p class="hint">With neither, each turn waits for the umpire.</p>
    </Section>
  );
}

function Limits({ draft }: { draft: LayoutDraft }): JSX.Element {
  return (
    <Section title="Limits">
      <p class="hint">The most that each side may place. They do not bind the umpire.</p>
      <div class="fields map-limits">
        <CountField label="Units" placeholder="200" {...term(draft, "limits", "units")} />
        <CountField label="Zones" placeholder="100" {...term(draft, "limits", "zones")} />
        <CountField label="Mines" placeholder="20" {...term(draft, "limits", "mines")} />
        <CountField
          label="Obstructions"
          placeholder="20"
          {...term(draft, "limits", "obstructions")}
        />
      </div>
    </Section>
  );
}

function Options({ draft }: { draft: LayoutDraft }): JSX.Element {
  return (
    <Section title="Options">
      <CountField
        label="Reach of a zone"
        hint="How many cells a watched zone may stretch from its base."
        placeholder="10"
        {...term(draft, "options", "zone_reach")}
      />
      <div class="checklist">
        <Checkbox
          label="A deployed unit may rally anywhere, not only in its own cells"
          {...ticked(term(draft, "options", "free_rally"))}
        />
        <Checkbox
          label="On hexes, control zones keep their square shapes"
          {...ticked(term(draft, "options", "classic_zones"))}
        />
      </div>
    </Section>
  );
}

function TermsForm({ campaign: { id }, briefing, atlas }: Theatre): JSX.Element {
  const { route } = useLocation();
  const draft = useLayoutDraft("terms", id, atlas.layout);
  const periods = useLoad("periods", () => get<Schemas["Periods"]>("/periods"));
  const card = useRef<HTMLDivElement>(null);
  const fixed = briefing.stage !== "setting_up" && !briefing.sees_all;

  async function save(): Promise<void> {
    try {
      if (await draft.save()) route(`/campaigns/${id}/rules`);
    } catch (thrown) {
      const problem = asProblem(thrown);
      if (problem.faults.length) throw problem;
      throw new Problem(problem.status, problem.code, refusalWords(problem, draft.layout));
    }
  }

  return (
    <div class="card" ref={card}>
      <Form submit="Save the terms" onSubmit={save} draft={draft}>
        <div class="columns">
          <div class="stack">
            <Victory campaign={id} draft={draft} />
            <Pace draft={draft} />
            <Limits draft={draft} />
            {!fixed && <Options draft={draft} />}
          </div>
          {fixed ? (
            <p class="hint">
              Play has begun, so only an umpire who has no side can change the types of unit or the
              rules’ options.
            </p>
          ) : (
            <Loaded from={periods}>
              {({ periods }) => <TypesSection campaign={id} draft={draft} periods={periods} />}
            </Loaded>
          )}
        </div>
      </Form>
      {draft.clash && (
        <ClashDialog
          clash={draft.clash}
          save={() => card.current?.querySelector<HTMLElement>("[type=submit]")?.click()}
        />
      )}
    </div>
  );
}

export function TermsPage({ id }: { id: string }): JSX.Element {
  return (
    <ForRunners id={id} subject="the terms">
      {(theatre) => <TermsForm {...theatre} />}
    </ForRunners>
  );
}
