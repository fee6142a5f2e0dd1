// What a battle's log adds to its page.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../../components/ActionButton";
import { Icon } from "../../components/Icon";
import { Loaded } from "../../components/Loaded";
import { Section } from "../../components/Page";
import { PrintButton } from "../../components/PrintButton";
import { API, get } from "../../lib/api";
import { counted } from "../../lib/format";
import type { Battle } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { CourseChart, measureOf } from "./CourseChart";
import { Luck } from "./Luck";
import { Turns } from "./Turns";
import type { Account } from "./types";

function Terms({ account }: { account: Account }): JSX.Element {
  const { rules_name, rules_version, house_rules } = account;
  if (!rules_name) return <p class="hint">A simple log, with no rules checked.</p>;
  return (
    <details class="more account-terms">
      <summary>
        <Icon name="down" />
        Refereed under {rules_name}, rules version {rules_version}
      </summary>
      <ul>
        {house_rules.map(({ name, value }) => (
          <li key={name}>
            {name}: <strong>{value}</strong>
          </li>
        ))}
      </ul>
      <p class="hint">These were agreed at the start. Later changes do not touch this battle.</p>
    </details>
  );
}

function Narrative({ battle, notable }: { battle: Battle; notable: Account }): JSX.Element {
  const [whole, setWhole] = useState<Account>();
  const path = `/battles/${battle.id}/account`;
  const toggle = async (): Promise<void> =>
    setWhole(whole ? undefined : await get<Account>(`${path}?all=true`));
  return (
    <Section title="Account">
      <div class="buttons">
        {notable.course.length > 0 && (
          <a class="button primary" href={`/battles/${battle.id}/replay`}>
            Replay it
          </a>
        )}
        <ActionButton work={toggle}>
          {whole ? "Only what was notable" : `Show all ${counted(notable.seq, "event")}`}
        </ActionButton>
        <a class="button" href={`${API}${path}?format=text`} download>
          <Icon name="download" />
          Download
        </a>
        <PrintButton />
      </div>
      {notable.course.length > 0 && <Terms account={notable} />}
      <Turns account={whole ?? notable} discreet={battle.status === "open"} />
    </Section>
  );
}

export function BattleAccount({ battle }: { battle: Battle }): JSX.Element {
  const load = useLoad(`${battle.id} ${battle.version}`, () =>
    get<Account>(`/battles/${battle.id}/account`),
  );
  return (
    <Loaded from={load}>
      {(account) => {
        const measure = measureOf(account);
        return (
          <>
            <div class="columns">
              {measure && (
                <Section title={measure === "strengths" ? "Strength" : "Score"}>
                  <CourseChart account={account} measure={measure} />
                </Section>
              )}
              {account.sides.some(({ luck }) => luck.rolls > 0) && <Luck account={account} />}
            </div>
            <Narrative battle={battle} notable={account} />
          </>
        );
      }}
    </Loaded>
  );
}
