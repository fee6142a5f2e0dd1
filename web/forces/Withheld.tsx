import type { ComponentChildren, JSX } from "preact";
import { LoadedPage } from "../components/Loaded";
import { Empty } from "../components/Notice";
import { Page } from "../components/Page";
import { homeOf } from "../leagues/ToTheMap";
import { get } from "../lib/api";
import type { Campaign } from "../lib/types";
import { useLoad, type Load } from "../lib/useLoad";

export function backToLists(league: Campaign): { href: string; label: string } {
  const page = league.kind === "map" ? "forces" : "lists";
  return { href: `${homeOf(league)}/${page}`, label: league.name };
}

interface Props<T> {
  league: string;
  from: Load<T>;
  children: (value: T, league: Campaign) => ComponentChildren;
}

/** As LoadedPage, but a league that hides its lists, or keeps no forces, is no failure. */
export function UnlessWithheld<T>({ league: id, from, children }: Props<T>): JSX.Element {
  const { problem } = from;
  const load = useLoad(id, () => get<Campaign>(`/campaigns/${id}`));
  return (
    <LoadedPage from={load}>
      {(league) =>
        problem?.status === 403 || problem?.status === 409 ? (
          <Page title="Nothing to show yet" back={backToLists(league)} narrow>
            <Empty icon="army">
              <p>
                {league.kind === "map" && problem.status === 403
                  ? "Another side's forces are secret until the campaign is over."
                  : problem.reason}
              </p>
            </Empty>
          </Page>
        ) : (
          <LoadedPage from={from}>{(value) => children(value, league)}</LoadedPage>
        )
      }
    </LoadedPage>
  );
}
