// Leagues and map campaigns share their ids, and many records name one without saying which it is.
import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Campaign } from "../lib/types";

export function homeOf({ id, kind }: Pick<Campaign, "id" | "kind">): string {
  return `${kind === "map" ? "/campaigns" : "/leagues"}/${id}`;
}

const COUNTERPARTS: Record<string, string> = {
  rules: "/rules",
  edit: "/edit",
  organise: "/umpire",
  plan: "/umpire",
  fixtures: "/engagements",
};

/** Goes on from a league's address to the map campaign's page that does the same job. */
export function ToTheMap(): null {
  const { path, route } = useLocation();
  useLayoutEffect(() => {
    const [, folder, id = "", page = ""] = path.split("/");
    if (folder === "leagues") route(`/campaigns/${id}${COUNTERPARTS[page] ?? ""}`, true);
  }, [path, route]);
  return null;
}
