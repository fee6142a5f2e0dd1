import type { JSX } from "preact";
import { CountField } from "../components/fields";
import type { Bound } from "../lib/useDraft";
import type { Quota } from "./contents";

const labels = {
  least: "At least",
  most: "At most",
  least_percent: "Least % of points",
  most_percent: "Most % of points",
};

export function QuotaFields({
  name,
  value,
  onChange,
}: Bound<Quota | null | undefined>): JSX.Element {
  return (
    <div class="fields catalogue-quota">
      {(Object.keys(labels) as (keyof typeof labels)[]).map((bound) => (
        <CountField
          key={bound}
          label={labels[bound]}
          name={`${name}/${bound}`}
          value={value?.[bound] ?? undefined}
          onChange={(count) => onChange({ ...value, [bound]: count })}
        />
      ))}
    </div>
  );
}
