import { createContext } from "preact";
import type { NamedText, RosterList } from "./list";

/** What every part of one sheet shares. */
export const Roster = createContext({
  list: {} as RosterList,
  currencies: [] as string[],
  /** The ids of the folds that are open. */
  opened: new Set<string>(),
  toggle: (() => undefined) as (id: string) => void,
  showRule: (() => undefined) as (rule: NamedText) => void,
});
