// The waiting engagements that a report of a map campaign's battle can start from.
import type { JSX } from "preact";
import { dotted } from "../lib/format";
import { engagementName, formPath, whoFights } from "../map/engagements/sheet";
import type { Choices } from "./choices";

export function EngagementOffers(props: { choices: Choices; campaign: string }): JSX.Element {
  const { choices, campaign } = props;
  const waiting = choices.engagements?.filter((each) => each.campaign === campaign) ?? [];
  if (!waiting.length)
    return <p class="hint">You have no battle waiting on this campaign's map.</p>;
  return (
    <ul class="rows" aria-label="Battles waiting on the map">
      {waiting.map((engagement) => (
        <li key={engagement.id}>
          <a
            class="row fixture-offer"
            href={formPath("report", choices.club.id, campaign, engagement.id)}
          >
            <span>
              <strong>{engagementName(engagement)}</strong>
              <small>{dotted(whoFights(engagement), `Met in turn ${engagement.turn}`)}</small>
            </span>
            <span class="button">Report</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
