import type { JSX } from "preact";
import { get } from "../lib/api";
import type { Battle, Club, PageOf } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Fixture } from "./choices";
import type { Step } from "./History";

interface Props {
  battle: Battle;
  club: Club;
  history: Step[];
}

/** An organiser who has just entered one fixture's result often has a pile of them. */
export function NextReportLink({ battle, club, history }: Props): JSX.Element | null {
  const justReported = history.length === 1 && history[0]?.player === club.player;
  const league = club.role === "organiser" && battle.fixture && justReported && battle.campaign;
  const waiting = useLoad(battle.id, async () =>
    league ? get<PageOf<Fixture>>(`/campaigns/${league}/fixtures?status=waiting&limit=1`) : null,
  ).value;
  if (!league || !waiting?.items.length) return null;
  return (
    <a class="button" href={`/clubs/${club.id}/report?league=${league}`}>
      Report another
    </a>
  );
}
