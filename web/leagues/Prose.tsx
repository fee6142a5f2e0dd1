import type { JSX } from "preact";
import { get } from "../lib/api";
import type { Schemas } from "../lib/types";

export type LeagueProse = Schemas["CampaignRules"];

export const getProse = (id: string): Promise<LeagueProse> => get(`/campaigns/${id}/rules`);

/** What an organiser wrote in Markdown. The server makes the HTML safe. */
export function Prose({ of, part }: { of: LeagueProse; part: keyof LeagueProse }): JSX.Element {
  // eslint-disable-next-line no-restricted-syntax -- story_html lets no tag of the author's through
  return <div class="battle-story" dangerouslySetInnerHTML={{ __html: of[part] }} />;
}
