// What the parts of a force's page share.
import { homeOf } from "../leagues/ToTheMap";
import { hasCode, post, Problem, type Tagged } from "../lib/api";
import { counted } from "../lib/format";
import type { Campaign, Schemas } from "../lib/types";

export type Force = Schemas["Force"];
export type ForcePart = Schemas["ForcePart"];

export interface ForceProps {
  league: Campaign;
  force: Tagged<Force>;
  reload: () => Promise<void>;
}

export function careerHref(league: Campaign, player: string, unit: string): string {
  return `${homeOf(league)}/forces/${player}/${encodeURIComponent(unit)}`;
}

/** It goes only to the force as the page shows it, so a second tap on bad wifi does nothing. */
export async function giveOrder(props: ForceProps, order: string, body?: unknown): Promise<void> {
  const { league, force, reload } = props;
  try {
    const path = `/campaigns/${league.id}/forces/${force.body.player}/${order}`;
    await post(path, body, { ifMatch: force.etag });
  } catch (thrown) {
    if (!hasCode(thrown, "stale")) throw thrown;
    throw new Problem(412, thrown.code, "This force has just changed. Look at it again first.");
  } finally {
    await reload();
  }
}

export function orderWords(kind: Schemas["ForceOrder"]["kind"], amount: number): string {
  if (kind === "replacements") return `Took ${counted(amount, "replacement")}`;
  if (kind === "damage")
    return amount ? `Lost ${amount} to mines or shells` : "Destroyed by mines or shells";
  return kind === "raise" ? "Raised again" : "Downgraded";
}
