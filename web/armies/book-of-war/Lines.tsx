// A unit or a general on one line: picture, name, numbers and points.
import type { JSX } from "preact";
import { Icon } from "../../components/Icon";
import { formatNumber } from "../../lib/format";
import { describeGeneral, describeUnit, unitName, type General, type Unit } from "./list";

const MOST_DRAWN = 200;

/** The unit's bases from above, with its front at the top. Small units are all to one scale. */
function Formation({ unit }: { unit: Unit }): JSX.Element {
  const models = Math.max(0, Math.min(unit.models ?? 0, MOST_DRAWN));
  const files = Math.max(1, Math.min(unit.files ?? models, models));
  const base = Math.max(1, unit.base_mm ?? 20);
  const [width, depth] = [files * base, Math.ceil(models / files) * base];
  const scale = Math.max(1, width / 150, depth / 110);
  const [frameWidth, frameDepth] = [160 * scale, 120 * scale];
  const gap = Math.min(3 * scale, base / 3);
  return (
    <svg
      class="formation"
      viewBox={`${(width - frameWidth) / 2} ${(depth - frameDepth) / 2} ${frameWidth} ${frameDepth}`}
      aria-hidden="true"
    >
      {Array.from({ length: models }, (_, model) => (
        <rect
          key={model}
          class={model < files ? "front" : undefined}
          x={(model % files) * base + gap / 2}
          y={Math.floor(model / files) * base + gap / 2}
          width={base - gap}
          height={base - gap}
          rx={unit.type === "skirmishers" ? base : gap / 2}
        />
      ))}
    </svg>
  );
}

function Line(props: {
  picture: JSX.Element;
  name: string;
  about: string;
  points?: number;
}): JSX.Element {
  return (
    <span class="unit-line">
      {props.picture}
      <span>
        <strong>{props.name}</strong> <small>{props.about}</small>
      </span>{" "}
      <span class="points">
        {formatNumber(props.points ?? 0)}
        <span class="unseen"> points</span>
      </span>
    </span>
  );
}

export function UnitLine({ unit }: { unit: Unit }): JSX.Element {
  return (
    <Line
      picture={<Formation unit={unit} />}
      name={unitName(unit)}
      about={describeUnit(unit)}
      points={unit.points}
    />
  );
}

export function GeneralLine({ general }: { general: General }): JSX.Element {
  const pennant = (
    <span class={general.commander_in_chief ? "pennant chief" : "pennant"}>
      <Icon name="flag" />
    </span>
  );
  return (
    <Line
      picture={pennant}
      name={general.name || "General"}
      about={describeGeneral(general)}
      points={general.points}
    />
  );
}
