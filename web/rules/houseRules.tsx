// A rule system's house rules, as the server describes them.
import type { JSX } from "preact";
import { Checkbox, SelectField } from "../components/fields";
import { capital } from "../lib/format";
import { session } from "../lib/session";
import { Stepper } from "./controls";

type Value = string | number | boolean;
export type Options = Record<string, Value>;

interface HouseRule {
  name: string;
  usual: Value;
  description?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
}

function houseRules(ruleset: string): HouseRule[] {
  const options = session().rulesets.find(({ id }) => id === ruleset)?.options ?? [];
  return options.map(({ name, schema, default: usual }) => ({
    ...schema,
    name,
    usual: schema.type === "string" ? usual : (JSON.parse(usual) as Value),
  }));
}

export function defaultOptions(ruleset: string): Options {
  return Object.fromEntries(houseRules(ruleset).map(({ name, usual }) => [name, usual]));
}

/** Those of the named options that are not at their defaults. */
export function changedOptions(ruleset: string, names: string[], options: Options): Options {
  const usual = defaultOptions(ruleset);
  return Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => names.includes(name) && value !== usual[name],
    ),
  );
}

function words(key: string): string {
  const text = key.replaceAll("_", " ");
  return capital(text);
}

export function describeOptions(options: Options): string {
  const told = (value: Value): string =>
    typeof value === "boolean" ? (value ? "on" : "off") : String(value).replaceAll("_", " ");
  return Object.entries(options)
    .map(([name, value]) => `${words(name)}: ${told(value)}`)
    .join("; ");
}

function HouseRuleField(props: {
  rule: HouseRule;
  value: Value;
  onChange: (value: Value) => void;
}): JSX.Element {
  const { rule, value, onChange } = props;
  const field = { label: words(rule.name), name: `options/${rule.name}`, onChange };
  if (typeof value === "boolean") return <Checkbox {...field} value={value} />;
  if (typeof value === "number")
    return <Stepper {...field} value={value} min={rule.minimum} max={rule.maximum} />;
  const options = (rule.enum ?? []).map(
    (choice) => [choice, words(choice) + (choice === rule.usual ? " (default)" : "")] as const,
  );
  return <SelectField {...field} value={value} options={options} />;
}

interface Props {
  ruleset: string;
  names: string[];
  options: Options;
  onChange: (options: Options) => void;
}

export function HouseRules({ ruleset, names, options, onChange }: Props): JSX.Element {
  return (
    <section class="card stack tight screen-only" aria-label="House rules">
      <div>
        <h2>House rules</h2>
        <small>Change one to compare it with the default, side by side.</small>
      </div>
      {houseRules(ruleset)
        .filter(({ name }) => names.includes(name))
        .map((rule) => (
          <div key={rule.name}>
            <HouseRuleField
              rule={rule}
              value={options[rule.name] ?? rule.usual}
              onChange={(value) => onChange({ ...options, [rule.name]: value })}
            />
            <small>{rule.description?.replaceAll("`", "").replaceAll("_", " ")}</small>
          </div>
        ))}
    </section>
  );
}
