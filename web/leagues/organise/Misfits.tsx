// What a correction has left at odds with the rest of the league.
import type { JSX } from "preact";
import { Section } from "../../components/Page";
import { post } from "../../lib/api";
import { DeedButton, ReasonField } from "../../components/DeedButton";
import type { Misfit } from "../types";
import type { Desk } from "./desk";

type Props = Pick<Desk, "league" | "path" | "misfits" | "reload">;

function MisfitRow({ league, path, reload, misfit }: Props & { misfit: Misfit }): JSX.Element {
  const { key, detail, battle, fixture, player } = misfit;
  const mend = (href: string, words: string): JSX.Element => (
    <a class="button" href={href}>
      {words}
    </a>
  );
  return (
    <li class="row league-row">
      <p>{detail}</p>
      <div class="buttons league-tools">
        {battle && mend(`/battles/${battle}`, "Open the battle")}
        {fixture && mend(`/fixtures/${fixture}`, "Open the fixture")}
        {league.kind === "map" && !player && mend(`${path}/place`, "Rule on the map")}
        {player &&
          (fixture || league.settings.lists === "none"
            ? mend(`/leagues/${league.id}/players`, "Open the players")
            : mend(`/leagues/${league.id}/forces/${player}`, "Open the force"))}
        <DeedButton
          words="Let it stand"
          title="Let it stand"
          submit="Record the ruling"
          subject={`${path}/${key}`}
          initial={{ reason: "" }}
          send={({ reason }) => post(`${path}/misfits/accept`, { key, reason })}
          reload={reload}
        >
          {({ bind }) => (
            <>
              <p>{detail}</p>
              <ReasonField needed {...bind("reason")} />
            </>
          )}
        </DeedButton>
      </div>
    </li>
  );
}

export function Misfits(desk: Props): JSX.Element {
  return (
    <Section title="Needs a ruling">
      <p class="hint">
        These no longer fit the results. Mend each one, or let it stand.
        {desk.league.kind === "map" &&
          " A published turn never changes, so once the map is as you want it, let the rest stand."}
      </p>
      <ul class="rows">
        {desk.misfits.map((misfit) => (
          <MisfitRow key={misfit.key} {...desk} misfit={misfit} />
        ))}
      </ul>
    </Section>
  );
}
