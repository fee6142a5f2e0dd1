import type { JSX } from "preact";
import { PrintButton } from "../components/PrintButton";
import { LoadedPage, NotFound } from "../components/Loaded";
import { Page } from "../components/Page";
import { useSession } from "../lib/session";
import type { Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { systems, type SystemPages } from "./systems";

type Ruleset = Schemas["Ruleset"];

function SystemCard({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const { id, name, about } = ruleset;
  const load = systems.get(id);
  const tools = useLoad(id, async () => (await load?.())?.pages.tools ?? []).value ?? [];
  return (
    <li class="card topic">
      <h2>{name}</h2>
      <p>{about}</p>
      <div class="buttons">
        <a class="button primary" href={load ? `/rules/${id}` : `/developers#${id}Turn`}>
          {load ? "Reference" : "Try it through the API"}
        </a>
        {tools.map(([slug, tool]) => (
          <a key={slug} class="button" href={`/rules/${id}/${slug}`}>
            {tool}
          </a>
        ))}
      </div>
    </li>
  );
}

export function RulesPage(): JSX.Element {
  return (
    <Page
      title="Rules"
      about="Reference sheets, and calculators with exact odds. No login is needed."
    >
      <ul class="columns">
        {useSession().rulesets.map((ruleset) => (
          <SystemCard key={ruleset.id} ruleset={ruleset} />
        ))}
      </ul>
    </Page>
  );
}

function System(props: { ruleset: Ruleset; pages: SystemPages; part: string }): JSX.Element {
  const { ruleset, pages, part } = props;
  const tabs = [["", "Reference", pages.Sheet] as const, ...pages.tools];
  const Shown = tabs.find(([slug]) => slug === part)?.[2];
  if (!Shown) return <NotFound />;
  return (
    <Page
      title={ruleset.name}
      back={{ href: "/rules", label: "Rules" }}
      actions={!part && <PrintButton />}
    >
      <nav class="tabs" aria-label={ruleset.name}>
        {tabs.map(([slug, name]) => (
          // The open tab leads nowhere: following it would drop the inputs from the address.
          <a
            key={slug}
            href={slug === part ? undefined : `/rules/${ruleset.id}${slug && `/${slug}`}`}
            aria-current={slug === part ? "page" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <Shown />
      <p class="hint">
        {ruleset.credit}.{" "}
        {!part &&
          "† marks our own ruling, where the text is silent or can be read two ways, and ‡ a rule from other writings of the same source."}
      </p>
    </Page>
  );
}

export function SystemPage({ id, part }: { id: string; part: string }): JSX.Element {
  const ruleset = useSession().rulesets.find((each) => each.id === id);
  const load = useLoad(id, async () => (await systems.get(id)?.()) ?? null);
  return (
    <LoadedPage from={load}>
      {(code) =>
        ruleset && code ? <System ruleset={ruleset} pages={code.pages} part={part} /> : <NotFound />
      }
    </LoadedPage>
  );
}
