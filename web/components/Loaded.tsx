import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { get, withQuery } from "../lib/api";
import { useSession } from "../lib/session";
import type { PageOf } from "../lib/types";
import { useLoad, type Load } from "../lib/useLoad";
import { ActionButton } from "./ActionButton";
import { Notice } from "./Notice";
import { Page } from "./Page";

interface Props<T> {
  from: Load<T>;
  children: (value: T) => ComponentChildren;
}

/** Its children once their data has come; until then, progress or the reason. */
export function Loaded<T>({ from, children }: Props<T>): JSX.Element {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (!from.problem) return <div class="loading" role="progressbar" aria-label="Loading" />;
  return (
    <Notice tone="bad">
      <p>{from.problem.reason}</p>
      <ActionButton work={from.reload}>Try again</ActionButton>
    </Notice>
  );
}

/** For a part that shows nothing when there is nothing, so that bad wifi does not look the same. */
export function NotLoaded({
  from,
  what,
}: {
  from: Load<unknown>;
  what: string;
}): JSX.Element | null {
  if (from.value !== undefined || !from.problem?.passing) return null;
  return (
    <Notice tone="caution">
      <p>
        {what} could not be loaded. {from.problem.reason}
      </p>
      <ActionButton work={from.reload}>Load them</ActionButton>
    </Notice>
  );
}

export function NotFound(): JSX.Element {
  const { user } = useSession();
  const logIn = withQuery("/login", { next: location.pathname + location.search });
  return (
    <Page title="Off the map" narrow>
      <p>There is nothing at this address, or it is private.</p>
      <div class="buttons">
        {!user && (
          <a class="button primary" href={logIn}>
            Log in to see it
          </a>
        )}
        <a class="button" href="/">
          Go home
        </a>
      </div>
    </Page>
  );
}

/** As Loaded, for a whole page. */
export function LoadedPage<T>({ from, children }: Props<T>): JSX.Element {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (from.problem?.status === 404) return <NotFound />;
  const state = <Loaded from={from}>{children}</Loaded>;
  if (!from.problem) return <div class="page">{state}</div>;
  return (
    <Page title="This page cannot be shown" narrow>
      {state}
    </Page>
  );
}

interface PagedProps<T> {
  path: string;
  empty: ComponentChildren;
  /** Shown under a list that is not empty. */
  footnote?: ComponentChildren;
  children: (item: T) => JSX.Element;
}

function LaterPages<T>(props: PagedProps<T> & { first: PageOf<T> }): JSX.Element {
  const [{ items, next }, setShown] = useState(props.first);
  async function showMore(): Promise<void> {
    const page = await get<PageOf<T>>(withQuery(props.path, { cursor: next }));
    setShown({ items: [...items, ...page.items], next: page.next });
  }
  if (!items.length) return <>{props.empty}</>;
  return (
    <>
      <ul class="rows">{items.map(props.children)}</ul>
      {next && <ActionButton work={showMore}>Show more</ActionButton>}
      {props.footnote}
    </>
  );
}

/** A list from the API, a page at a time. Each child is an `li`. */
export function Paged<T>(props: PagedProps<T>): JSX.Element {
  const first = useLoad(props.path, () => get<PageOf<T>>(props.path));
  return (
    <Loaded from={first}>
      {(page) => <LaterPages key={JSON.stringify(page)} {...props} first={page} />}
    </Loaded>
  );
}
