import type { JSX } from "preact";
import { counted } from "../../lib/format";
import { Fold } from "./Fold";
import type { NamedText } from "./list";
import { Markup, unmarked } from "./Markup";

export const GLOSSARY = "/rules";

export function RuleText({ text }: NamedText): JSX.Element {
  return (
    <p class="roster-text">
      <Markup text={text ?? "The file gives no text for this rule."} />
    </p>
  );
}

/** A screen shows only the rules that are `found`. */
export function Glossary({
  rules,
  found,
}: {
  rules: NamedText[];
  found: Set<NamedText>;
}): JSX.Element {
  const title = ({ name }: NamedText): string => unmarked(name ?? "Unnamed rule");
  const sorted = [...rules].sort((a, b) => title(a).localeCompare(title(b)));
  const gist = sorted
    .filter((rule) => found.has(rule))
    .map(title)
    .join(", ");
  return (
    <section class={found.size ? "roster-appendix" : "roster-appendix print-only"}>
      <Fold id={GLOSSARY} title="Glossary" gist={`${counted(found.size, "rule")}: ${gist}`}>
        <dl class="roster-glossary">
          {sorted.map((rule, place) => (
            <div key={place} class={found.has(rule) ? undefined : "print-only"}>
              <dt>{title(rule)}</dt>
              <dd>
                <RuleText {...rule} />
              </dd>
            </div>
          ))}
        </dl>
      </Fold>
    </section>
  );
}
