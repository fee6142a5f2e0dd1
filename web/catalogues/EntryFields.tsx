// Everything that can be set on one unit or leader.
import type { ComponentChildren, JSX } from "preact";
import { CountField, ProseField, TextField } from "../components/fields";
import type { Values } from "../lib/useDraft";
import { asCount, asText } from "./bindings";
import { roleOf, type Entry } from "./contents";
import { OptionsEditor } from "./OptionsEditor";
import { QuotaFields } from "./QuotaFields";
import { ProfileFields, sizeOf } from "./traits";

function Part(props: { title: string; hint?: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="catalogue-part">
      <legend>{props.title}</legend>
      <div class="stack tight">
        {props.hint && <p class="hint">{props.hint}</p>}
        {props.children}
      </div>
    </fieldset>
  );
}

interface Props {
  ruleset: string;
  form: Values<Entry>;
  categories: string[];
}

export function EntryFields({ ruleset, form, categories }: Props): JSX.Element {
  const entry = form.values;
  const role = roleOf(entry);
  const size = sizeOf(ruleset, entry);
  return (
    <>
      <div class="fields">
        <div class="whole">
          <TextField label="Name" {...form.bind("name")} />
        </div>
        <TextField label="Category" suggestions={categories} {...asText(form.bind("category"))} />
        <CountField label="Points" {...asCount(form.bind("points"))} />
      </div>
      <Part title="Numbers">
        <ProfileFields ruleset={ruleset} role={role} {...form.bind("profile")} />
      </Part>
      {!!(size ?? entry.smallest ?? entry.largest) && (
        <Part title="Sizes" hint="Leave these empty if it comes in only one size.">
          <div class="fields counts">
            <CountField label="Smallest" {...asCount(form.bind("smallest"))} />
            <CountField label="Largest" {...asCount(form.bind("largest"))} />
            <CountField label="Points each" {...asCount(form.bind("points_each"))} />
          </div>
        </Part>
      )}
      <Part title="In one army" hint="Leave these empty for no limit.">
        <QuotaFields {...form.bind("limit")} />
      </Part>
      <Part title="Options">
        <OptionsEditor ruleset={ruleset} role={role} sized={!!size} {...form.bind("options")} />
      </Part>
      <ProseField label="Notes for players" {...asText(form.bind("about"))} />
    </>
  );
}
