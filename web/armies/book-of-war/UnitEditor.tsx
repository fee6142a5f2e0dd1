import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, CountField, SelectField, TextField, type Option } from "../../components/fields";
import { Icon } from "../../components/Icon";
import type { Violation } from "../../lib/types";
import type { Values } from "../../lib/useDraft";
import { anchorOf, Violations } from "../parts";
import { GeneralLine, UnitLine } from "./Lines";
import { typeName, unitTypes, type General, type Unit } from "./list";

/** A line that opens into its fields. */
function Entry(props: {
  line: JSX.Element;
  startsOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [startsOpen] = useState(props.startsOpen);
  return (
    <details class="entry" open={startsOpen}>
      <summary>
        {props.line}
        <Icon name="down" />
      </summary>
      <div class="stack tight">{props.children}</div>
    </details>
  );
}

export function GeneralEditor(props: {
  form: Values<General>;
  onCommand: (chief: boolean) => void;
}): JSX.Element {
  const { values, bind } = props.form;
  return (
    <li>
      <Entry line={<GeneralLine general={values} />}>
        <div class="fields counts">
          <div class="whole">
            <TextField label="General's name" {...bind("name")} />
          </div>
          <CountField label="Will" {...bind("will")} />
          <CountField label="Points" {...bind("points")} />
        </div>
        <Checkbox
          label="Commander-in-chief"
          value={values.commander_in_chief}
          onChange={props.onCommand}
        />
      </Entry>
    </li>
  );
}

interface Props {
  pointer: string;
  form: Values<Unit>;
  violations: Violation[];
  startsOpen: boolean;
  /** The other groups, by their places in the list. */
  destinations: [index: number, name: string][];
  onMove: (group: number) => void;
  onDuplicate: () => void;
  onRemove: () => void;
}

export function UnitEditor({ pointer, form: { values, bind }, ...props }: Props): JSX.Element {
  const types = [...new Set([...Object.keys(unitTypes), values.type])].map(
    (type): Option<string> => [type, typeName(type) || "None"],
  );
  return (
    <li id={anchorOf(pointer)}>
      <Entry line={<UnitLine unit={values} />} startsOpen={props.startsOpen}>
        <div class="fields wide">
          <TextField label="Unit name" {...bind("name")} />
          <SelectField label="Type" options={types} {...bind("type")} />
        </div>
        <div class="fields counts">
          <CountField label="Models" {...bind("models")} />
          <CountField label="In front" {...bind("files")} />
          <CountField label="Base, mm" {...bind("base_mm")} />
          <CountField label="Will" {...bind("will")} />
          <CountField label="Points" {...bind("points")} />
        </div>
        <div class="buttons">
          <button type="button" class="button quiet" onClick={props.onDuplicate}>
            Duplicate
          </button>
          <button type="button" class="button quiet" onClick={props.onRemove}>
            Remove
          </button>
          {props.destinations.map(([index, name]) => (
            <button
              key={index}
              type="button"
              class="button quiet"
              onClick={() => props.onMove(index)}
            >
              Move to {name}
            </button>
          ))}
        </div>
      </Entry>
      <Violations violations={props.violations} at={pointer} />
    </li>
  );
}
