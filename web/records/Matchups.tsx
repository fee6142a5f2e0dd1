// Each faction against each other.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Loaded } from "../components/Loaded";
import { get, withQuery } from "../lib/api";
import { counted, formatNumber } from "../lib/format";
import type { PageOf, Statistic } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import { addressOf, apiPathOf, battlesBehind, type Filters } from "./view";
import { describeRate, percent, recordOf } from "./words";

const MOST_PAIRINGS = 4000;
const FIRST_FACTIONS = 12;

async function loadPairings(path: string): Promise<PageOf<Statistic>> {
  const items: Statistic[] = [];
  let next: string | null = null;
  do {
    const page: PageOf<Statistic> = await get(withQuery(path, { limit: "200", cursor: next }));
    items.push(...page.items);
    next = page.next;
  } while (next && items.length < MOST_PAIRINGS);
  return { items, next };
}

/** Each pairing comes in its own commonest spelling. */
const keyOf = (...factions: string[]): string => factions.join("\n").toLowerCase();

/** The busiest come first, so that the grid's corner is its fullest part. */
function axisOf(pairings: Statistic[], factionOf: (pairing: Statistic) => string): string[] {
  const weights = new Map<string, { name: string; played: number }>();
  for (const pairing of pairings) {
    const { name, played } = weights.get(keyOf(factionOf(pairing))) ?? {
      name: factionOf(pairing),
      played: 0,
    };
    weights.set(keyOf(name), { name, played: played + pairing.played });
  }
  return [...weights.values()]
    .sort((a, b) => b.played - a.played || a.name.localeCompare(b.name))
    .map(({ name }) => name);
}

function Cell({ pairing, filters }: { pairing?: Statistic; filters: Filters }): JSX.Element {
  if (!pairing) return <td />;
  const { name, against, wins, losses, win_rate, win_rate_low, win_rate_high, played } = pairing;
  const lean = wins === losses ? "level" : wins > losses ? "ahead" : "behind";
  const clear = { level: false, ahead: win_rate_low > 0.5, behind: win_rate_high < 0.5 }[lean];
  const told = `${name} against ${against ?? ""}: ${describeRate(pairing)} (${recordOf(pairing)})`;
  return (
    <td class={`matchup-${lean} ${clear ? "matchup-clear" : ""}`}>
      <a
        href={battlesBehind({ ...filters, faction: name, opponent_faction: against ?? "" })}
        title={told}
        aria-label={told}
      >
        {percent(win_rate)}
        <small>of {formatNumber(played)}</small>
      </a>
    </td>
  );
}

function Grid({ page, filters }: { page: PageOf<Statistic>; filters: Filters }): JSX.Element {
  const [whole, setWhole] = useState(false);
  const cells = new Map(page.items.map((item) => [keyOf(item.name, item.against ?? ""), item]));
  const factions = axisOf(page.items, ({ name }) => name);
  const foes = axisOf(page.items, ({ against }) => against ?? "");
  const most = Math.max(factions.length, foes.length);
  const cut = (names: string[]): string[] => (whole ? names : names.slice(0, FIRST_FACTIONS));

  return (
    <>
      <p class="hint">How often the faction on the left beat the one above.</p>
      <div class="matchup-frame" role="region" aria-label="Match-ups" tabIndex={0}>
        <table class="matchup-grid">
          <thead>
            <tr>
              <td />
              {cut(foes).map((foe) => (
                <th key={foe} scope="col">
                  <span>{foe}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cut(factions).map((faction) => (
              <tr key={faction}>
                <th scope="row">
                  <a href={addressOf({ by: "matchup", filters: { ...filters, faction } })}>
                    {faction}
                  </a>
                </th>
                {cut(foes).map((foe) => (
                  <Cell key={foe} pairing={cells.get(keyOf(faction, foe))} filters={filters} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">
        Blue won more than it lost, and orange fewer. A boxed figure is unlikely to be luck: its 95%
        interval leaves out 50%. Choose a faction's name to see its row alone.
      </p>
      {most > FIRST_FACTIONS && (
        <button type="button" class="button" onClick={() => setWhole(!whole)}>
          {whole
            ? `Show the ${FIRST_FACTIONS} most played`
            : `Show all ${counted(most, "faction")}`}
        </button>
      )}
      {page.next && (
        <p class="hint">The rarest pairings are left out. Choose a game to see them.</p>
      )}
    </>
  );
}

export function Matchups(props: { filters: Filters; empty: ComponentChildren }): JSX.Element {
  const { filters, empty } = props;
  const path = apiPathOf({ by: "matchup", filters });
  const load = useLoad(path, () => loadPairings(path));
  return (
    <Loaded from={load}>
      {(page) => (page.items.length ? <Grid page={page} filters={filters} /> : empty)}
    </Loaded>
  );
}
