// The waiting fixtures that a report can start from.
import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { Section } from "../components/Page";
import { fixtureName } from "../leagues/words";
import { dotted, formatDay } from "../lib/format";
import type { Choices, Fixture } from "./choices";
import { fixturePlace } from "./words";

/** More than this would push the form out of reach. */
const MOST_UNFOLDED = 6;

function Offers({ fixtures }: { fixtures: Fixture[] }): JSX.Element {
  return (
    <ul class="rows">
      {fixtures.map((fixture) => (
        <li key={fixture.id}>
          <a class="row fixture-offer" href={`/clubs/${fixture.club}/report?fixture=${fixture.id}`}>
            <span>
              <strong>{fixtureName(fixture)}</strong>
              <small>
                {dotted(fixturePlace(fixture), fixture.due_on && `by ${formatDay(fixture.due_on)}`)}
              </small>
            </span>
            <span class="button">Report</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function FixtureOffers({
  choices,
  league,
}: {
  choices: Choices;
  league?: string;
}): JSX.Element | null {
  const wanted = ({ campaign }: Fixture): boolean => !league || campaign === league;
  const own = choices.fixtures.filter(wanted);
  const others = choices.othersFixtures?.filter(wanted) ?? [];
  if (!own.length && !others.length) return null;
  return (
    <>
      {own.length > 0 && (
        <Section title="Your fixtures">
          <Offers fixtures={own} />
        </Section>
      )}
      {others.length > 0 && (
        <details class="more" open={others.length <= MOST_UNFOLDED}>
          <summary>
            <Icon name="down" />
            Other players' fixtures
          </summary>
          <Offers fixtures={others} />
        </details>
      )}
      <h2>Another game</h2>
    </>
  );
}
