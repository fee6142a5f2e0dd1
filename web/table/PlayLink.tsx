import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { withQuery } from "../lib/api";

interface Props {
  club: string;
  fixture?: string;
}

/** Leads to the form that opens a battle. */
export function PlayLink({ club, fixture }: Props): JSX.Element {
  return (
    <a class="button" href={withQuery(`/clubs/${club}/play`, { fixture })}>
      <Icon name="die" />
      Play with the referee
    </a>
  );
}

export function TableLink({ battle }: { battle: string }): JSX.Element {
  return (
    <a class="button primary" href={`/battles/${battle}/table`}>
      <Icon name="die" />
      Go to the table
    </a>
  );
}
