// What a feature gives the router.
import type { JSX } from "preact";
import { LoadedPage } from "../components/Loaded";
import { useLoad } from "../lib/useLoad";

/** The values of `:id`, `:part` and `:item` in a path, ready to go into another. */
export interface Ids {
  id: string;
  part: string;
  item: string;
}

type PageOfIds = (ids: Ids) => JSX.Element;

export type Row = [path: string, Page: PageOfIds, needs?: "login"];

/** A page whose code is fetched only by those who open it. */
export function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, PageOfIds>>,
  name: Name,
): PageOfIds {
  return function LazyPage(ids) {
    const code = useLoad<PageOfIds>(name, async () => (await load())[name]);
    return <LoadedPage from={code}>{(Page) => <Page {...ids} />}</LoadedPage>;
  };
}
