// A catalogue set out to be read, or printed.
import type { JSX } from "preact";
import { Empty } from "../components/Notice";
import { Section } from "../components/Page";
import { capital, dotted, formatNumber } from "../lib/format";
import { roleOf, type Catalogue, type Entry } from "./contents";
import { describeProfile, sizeOf } from "./traits";
import { describeOptionCost, describeQuota, describeSizes } from "./words";

export function EntryLine({ entry, about }: { entry: Entry; about: string }): JSX.Element {
  return (
    <span class="catalogue-line">
      <span>
        <strong>{entry.name || `New ${roleOf(entry)}`}</strong> <small>{about}</small>
      </span>{" "}
      <span class="catalogue-points">
        {formatNumber(entry.points ?? 0)}
        <span class="unseen"> points</span>
      </span>
    </span>
  );
}

/** Those that exclude one another stand together. */
function Options({ ruleset, entry }: { ruleset: string; entry: Entry }): JSX.Element {
  const options = entry.options ?? [];
  return (
    <>
      {[...new Set(options.map(({ choice }) => choice))].map((choice) => (
        <div key={choice} class="catalogue-options">
          {choice && <small>{choice}: one of</small>}
          <ul>
            {options
              .filter((option) => option.choice === choice)
              .map((option) => (
                <li key={option.name}>
                  <span>
                    {option.name}{" "}
                    <small>{describeProfile(ruleset, roleOf(entry), option.profile)}</small>
                  </span>
                  <span>{describeOptionCost(option)}</span>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </>
  );
}

function ListedEntry({ ruleset, entry }: { ruleset: string; entry: Entry }): JSX.Element {
  const sizes = describeSizes(entry, sizeOf(ruleset, entry));
  const limit = describeQuota(entry.limit);
  return (
    <li class="catalogue-entry">
      <EntryLine entry={entry} about={capital(entry.summary ?? "")} />
      {sizes && <small>{sizes}</small>}
      {limit && <p class="catalogue-terms">{capital(limit)}</p>}
      {entry.about && <p class="prose hint">{entry.about}</p>}
      <Options ruleset={ruleset} entry={entry} />
    </li>
  );
}

function headingOf(entry: Entry): string {
  return entry.category ?? (roleOf(entry) === "leader" ? "Leaders" : "Units");
}

export function Listing({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const { ruleset, entries, limits } = catalogue;
  if (!entries.length)
    return (
      <Empty icon="army">
        <p>It has no units yet. One of the club's organisers can add them.</p>
      </Empty>
    );
  return (
    <div class="catalogue-listing">
      {[...new Set(entries.map(headingOf))].map((heading) => {
        const quotas = limits.filter(({ category }) => category === heading);
        const limit = dotted(...quotas.map((each) => describeQuota(each.limit)));
        return (
          <Section key={heading} title={heading}>
            {limit && <p class="catalogue-terms">{capital(limit)}</p>}
            <ul class="rows">
              {entries
                .filter((entry) => headingOf(entry) === heading)
                .map((entry) => (
                  <ListedEntry key={entry.key} ruleset={ruleset} entry={entry} />
                ))}
            </ul>
          </Section>
        );
      })}
    </div>
  );
}
