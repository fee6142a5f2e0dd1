import type { JSX } from "preact";
import { SelectField } from "../components/fields";
import { Icon } from "../components/Icon";
import { Section } from "../components/Page";
import { changedAt, without } from "../lib/lists";
import { valuesOf, type Bound } from "../lib/useDraft";
import type { CategoryLimit } from "./contents";
import { QuotaFields } from "./QuotaFields";

type Props = Bound<CategoryLimit[]> & { categories: string[] };

export function LimitsEditor({ name, value: limits, onChange, categories }: Props): JSX.Element {
  const free = categories.filter((each) => !limits.some(({ category }) => category === each));
  const [next] = free;
  return (
    <Section title="Limits on categories">
      <p class="hint">
        Such as at most 25% of the points on artillery.
        {!categories.length && " First give some units a category."}
      </p>
      {limits.map((limit, index) => {
        const change = (changes: Partial<CategoryLimit>): void =>
          onChange(changedAt(limits, index, changes));
        const form = valuesOf(limit, change, `${name}/${index}/`);
        return (
          <div
            key={index}
            class="card stack tight"
            role="group"
            aria-label={`Limit on ${limit.category}`}
          >
            <SelectField
              label="Category"
              options={[limit.category, ...free].map((category) => [category, category] as const)}
              {...form.bind("category")}
            />
            <QuotaFields {...form.bind("limit")} />
            <button
              type="button"
              class="button quiet"
              onClick={() => onChange(without(limits, index))}
            >
              Remove limit
            </button>
          </div>
        );
      })}
      {next && (
        <button
          type="button"
          class="button"
          onClick={() => onChange([...limits, { category: next }])}
        >
          <Icon name="plus" />
          Add a limit
        </button>
      )}
    </Section>
  );
}
