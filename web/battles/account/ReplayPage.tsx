import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { LoadedPage } from "../../components/Loaded";
import { Page } from "../../components/Page";
import { ReplayControls } from "../../components/ReplayControls";
import { get } from "../../lib/api";
import { dotted, formatNumber } from "../../lib/format";
import type { Battle } from "../../lib/types";
import { useLoad } from "../../lib/useLoad";
import { Armies } from "../../table/Armies";
import { LogEntry } from "../../table/LogEntry";
import type { Table } from "../../table/types";
import { battleName, turnName } from "../words";
import { CourseChart, measureOf } from "./CourseChart";
import { stepsOf, unitsAfter } from "./replay";
import { namesIn, type Account } from "./types";

// Safari refuses a page that rewrites its address at every move of a slider.
const ADDRESS_MS = 300;

/** The step, from 1. It is kept in the address, without filling Back with steps. */
function useStep(count: number): [number, (step: number) => void] {
  const { query } = useLocation();
  const [wanted, setWanted] = useState(Math.trunc(Number(query.step)) || 1);
  const step = Math.max(1, Math.min(wanted, count));
  useEffect(() => {
    const address = `${location.pathname}?step=${step}`;
    const timer = setTimeout(() => history.replaceState(history.state, "", address), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return [step, setWanted];
}

function Replay({ account, table }: { account: Account; table: Table }): JSX.Element {
  const steps = useMemo(() => stepsOf(account), [account]);
  const [step, setStep] = useStep(steps.length);
  const now = steps[step - 1];
  if (!now) return <p>There is nothing to replay until the battle has started at the table.</p>;
  const names = namesIn(account);
  const measure = measureOf(account);
  const place = `Step ${formatNumber(step)} of ${formatNumber(steps.length)}`;
  // Events do not keep the condition of groups, and the last one would mislead.
  const groups = table.groups.map((group) => ({ ...group, condition: null }));
  return (
    <>
      <ReplayControls
        unit="Step"
        step={step}
        count={steps.length}
        where={dotted(turnName(now.turn), place)}
        onStep={setStep}
      />
      <div class="columns replay-now">
        <section class="card" aria-label="What happened" aria-live="polite">
          <LogEntry event={now.event} names={names} discreet={table.live} />
        </section>
        {measure && <CourseChart account={account} measure={measure} at={now.event.seq} />}
      </div>
      <section aria-label="Armies">
        <h2 class="unseen">Armies</h2>
        <Armies
          names={names}
          groups={groups}
          units={unitsAfter(table.units, steps.slice(0, step))}
        />
      </section>
    </>
  );
}

export function ReplayPage({ id }: { id: string }): JSX.Element {
  const path = `/battles/${id}`;
  const load = useLoad(id, () =>
    Promise.all([
      get<Battle>(path),
      get<Account>(`${path}/account?all=true`),
      get<Table>(`${path}/table`),
    ]),
  );
  return (
    <LoadedPage from={load}>
      {([battle, account, table]) => (
        <Page title="Replay" back={{ href: path, label: battleName(battle) }}>
          <Replay account={account} table={table} />
        </Page>
      )}
    </LoadedPage>
  );
}
