// Edits a formation's standing order.
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { SelectField, TextField, type Option } from "../../components/fields";
import { Icon, type IconName } from "../../components/Icon";
import type { Schemas } from "../../lib/types";
import type { WidgetProps } from "../widget";
import { particularsOf } from "./particulars";

type Step = Schemas["MacDuffStep"];

const KINDS: Option<Step["kind"]>[] = [
  ["move", "Move to"],
  ["form_line", "Form line"],
  ["deploy", "Deploy"],
  ["assault", "Assault"],
  ["await", "Await orders"],
];

/** The turns to come, and the step's own if it is not among them. */
function turnsFor({ table, side }: WidgetProps, own: number): Option<string>[] {
  const { times } = particularsOf(table.sides[side ?? -1]?.briefing);
  const coming = times.map((time, at): Option<string> => {
    const turn = table.turn + at;
    return [String(turn), `Turn ${turn}, ${time}`];
  });
  const listed = !own || coming.some(([turn]) => turn === String(own));
  return [
    ["0", "No set time"],
    ...(listed ? [] : [[String(own), `Turn ${own}`] as const]),
    ...coming,
  ];
}

function Tool(props: { label: string; icon: IconName; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-label={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
    </button>
  );
}

export function Steps(props: WidgetProps): JSX.Element {
  const { label, least, most, pointer } = props.question;
  const steps = props.value as Step[];
  const id = useId();
  const group = useRef<HTMLDivElement>(null);

  const edit = (at: number, changes: Partial<Step>): void =>
    props.onChange(steps.map((step, each) => (each === at ? { ...step, ...changes } : step)));

  /** The button that was pressed may be about to go, so the focus moves to the order itself. */
  function arrange(arranged: Step[]): void {
    group.current?.focus({ preventScroll: true });
    props.onChange(arranged);
  }
  const remove = (at: number): void => arrange(steps.filter((_, each) => each !== at));
  const bringForward = (at: number): void =>
    arrange([
      ...steps.slice(0, at - 1),
      ...steps.slice(at - 1, at + 1).reverse(),
      ...steps.slice(at + 1),
    ]);

  return (
    <div ref={group} class="mac-order" role="group" aria-labelledby={id} tabIndex={-1}>
      <h3 id={id}>{label}</h3>
      {steps.map((step, at) => (
        <div key={at} class="mac-step" role="group" aria-label={`Step ${at + 1}`}>
          <SelectField
            label={at ? "Then" : "First"}
            name={`${pointer}/${at}/kind`}
            options={KINDS}
            value={step.kind}
            onChange={(kind) => edit(at, kind === "await" ? { kind, place_name: "" } : { kind })}
          />
          <SelectField
            label="When"
            name={`${pointer}/${at}/turn`}
            options={turnsFor(props, step.turn ?? 0)}
            value={String(step.turn ?? 0)}
            onChange={(turn) => edit(at, { turn: Number(turn) })}
          />
          <div class="mac-step-foot">
            {(step.kind !== "await" || step.place_name) && (
              <TextField
                label="Place"
                name={`${pointer}/${at}/place`}
                placeholder="such as the mill"
                value={step.place_name ?? ""}
                onChange={(place) => edit(at, { place_name: place })}
              />
            )}
            {at > 0 && (
              <Tool
                label={`Bring step ${at + 1} forward`}
                icon="up"
                onClick={() => bringForward(at)}
              />
            )}
            {steps.length > least && (
              <Tool label={`Remove step ${at + 1}`} icon="cross" onClick={() => remove(at)} />
            )}
          </div>
        </div>
      ))}
      {steps.length < most && (
        <button
          type="button"
          class="button quiet"
          onClick={() => props.onChange([...steps, { kind: "form_line" }])}
        >
          <Icon name="plus" /> Add a step
        </button>
      )}
    </div>
  );
}
