import { useLocation } from "preact-iso/router";
import { withQuery } from "./api";

/** One of a few choices, which the address keeps. By default it is the first. */
export function useChoiceInAddress<V extends string>(
  name: string,
  choices: readonly V[],
): [V | undefined, (choice: V) => void] {
  const { path, query, route } = useLocation();
  return [
    choices.find((choice) => choice === query[name]) ?? choices[0],
    (choice) => route(withQuery(path, { ...query, [name]: choice }), true),
  ];
}
