import type { JSX } from "preact";
import { counted, dotted } from "../lib/format";
import { gameName } from "../lib/session";
import type { Army } from "../lib/types";
import { LegalStamp, Violations } from "./parts";

/** The verdict on a list that a program saved, in a rule system that the pages cannot draw. */
export function ListSummary({ army }: { army: Army }): JSX.Element {
  return (
    <div class="card stack tight">
      <p>
        <LegalStamp legal={army.legal} /> {dotted(army.faction, counted(army.points, "point"))}
      </p>
      <Violations violations={army.violations} />
      <p class="hint">
        The units of a {gameName(army.ruleset)} list are read and changed through{" "}
        <a href="/developers#getArmy">the API</a>.
      </p>
    </div>
  );
}
