import type { JSX } from "preact";
import { resultWords } from "../battles/words";
import { Empty, Stamp } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { homeOf } from "../leagues/ToTheMap";
import { get } from "../lib/api";
import { capital, counted, dotted, formatDay } from "../lib/format";
import type { Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Ids } from "../shell/rows";
import { orderWords, type ForcePart } from "./force";
import { Honours, Strength } from "./Strength";
import { UnitState } from "./UnitState";
import { UnlessWithheld } from "./Withheld";

type Career = Schemas["Career"];
type Step = Schemas["CareerStep"];

function headline({ kind, battle, result, opponents, change, dice }: Step): JSX.Element | string {
  if (kind === "downgrade" && dice) return `Downgraded to ${dice}`;
  if (kind === "damage") return "Hit by mines or shells";
  if (kind !== "battle") return orderWords(kind, change);
  return (
    <a href={`/battles/${battle}`}>
      {result && resultWords[result]} against {opponents}
    </a>
  );
}

function StepRow({ step, unit }: { step: Step; unit: ForcePart }): JSX.Element {
  const { counted_in, full_strength } = unit;
  const lost = step.change < 0 && counted_in && `Lost ${counted(-step.change, counted_in)}`;
  return (
    <li>
      <div>
        <strong>{headline(step)}</strong>
        <small>{dotted(formatDay(step.on), step.title, lost, step.reason)}</small>
        <Honours honours={step.honour ? [step.honour] : []} />
      </div>
      {step.destroyed ? (
        <Stamp tone="bad">Destroyed</Stamp>
      ) : (
        <Strength strength={step.strength} full={full_strength} countedIn={counted_in} />
      )}
    </li>
  );
}

function Service({ unit, steps }: Career): JSX.Element {
  const battles = steps.filter(({ kind }) => kind === "battle");
  const ending = (result: Step["result"]): number =>
    battles.filter((step) => step.result === result).length;
  if (!steps.length)
    return (
      <Empty icon="battle">
        <p>It has not fought yet. Each of its confirmed battles will be here.</p>
      </Empty>
    );
  return (
    <Section title="Service record">
      <p>
        {counted(battles.length, "battle")}: won {ending("win")}, drew {ending("draw")}, lost{" "}
        {ending("loss")}.
      </p>
      <ol class="career">
        {steps.map((step, place) => (
          <StepRow key={place} step={step} unit={unit} />
        ))}
      </ol>
    </Section>
  );
}

export function CareerPage({ id, part: player, item: unit }: Ids): JSX.Element {
  const path = `/campaigns/${id}/forces/${player}/units/${unit}`;
  const load = useLoad(path, () => get<Career>(path));
  return (
    <UnlessWithheld league={id} from={load}>
      {(career, league) => (
        <Page
          title={career.unit.name}
          back={{ href: `${homeOf(league)}/forces/${career.player}`, label: career.army_name }}
          about={dotted(capital(career.unit.profile ?? ""), career.group, career.name)}
          actions={<PrintButton />}
          narrow
        >
          <div class="card career-now">
            <UnitState unit={career.unit} />
          </div>
          <Service {...career} />
        </Page>
      )}
    </UnlessWithheld>
  );
}
