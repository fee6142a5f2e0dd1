import type { ComponentChildren, JSX } from "preact";
import { LoadedPage } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Page } from "../components/Page";
import type { Load } from "../lib/useLoad";

export function backToLists(league: string, label: string): { href: string; label: string } {
  return { href: `/leagues/${league}/lists`, label };
}

interface Props<T> {
  league: string;
  from: Load<T>;
  children: (value: T) => ComponentChildren;
}

/** As LoadedPage, but a league that hides its lists, or keeps no forces, is no failure. */
export function UnlessWithheld<T>({ league, from, children }: Props<T>): JSX.Element {
  const { problem } = from;
  if (problem?.status !== 403 && problem?.status !== 409)
    return <LoadedPage from={from}>{children}</LoadedPage>;
  return (
    <Page title="Nothing to show yet" back={backToLists(league, "Lists")} narrow>
      <Empty icon="army">
        <p>{problem.reason}</p>
      </Empty>
    </Page>
  );
}
