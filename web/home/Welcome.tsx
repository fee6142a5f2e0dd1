// The home page of someone who is not logged in.
import type { JSX } from "preact";
import { ClubRow } from "../clubs/ClubRow";
import { TryDemoButton } from "../clubs/TryDemoButton";
import { Icon } from "../components/Icon";
import { Paged } from "../components/Loaded";
import { Section, useTitle } from "../components/Page";
import { useSession } from "../lib/session";
import type { Club } from "../lib/types";
import { StaffMap } from "./StaffMap";

const duties = [
  [
    "army",
    "Muster",
    "Build an army and see it checked as you type, or bring one from New Recruit.",
  ],
  [
    "pin",
    "March",
    "Give secret orders on a map, under fog of war. Where sides meet, there is a battle.",
  ],
  ["die", "Know the odds", "Rules sheets and calculators give exact chances in mid-game."],
  [
    "flag",
    "Fight",
    "A referee on both players' phones keeps the sequence, the dice and the losses.",
  ],
  ["battle", "Report", "Enter a result from your phone, for any game. Your opponent confirms it."],
  [
    "club",
    "Look it up",
    "League tables keep themselves, and every battle keeps its lists as played.",
  ],
] as const;

export function Welcome(): JSX.Element {
  const { site } = useSession();
  useTitle("Welcome");
  return (
    <div class="page">
      <div class="hero">
        <div class="stack">
          <h1>Your club's armies, leagues and battles, in good order</h1>
          <p class="about">Adjutant does the staff work, so that club night is for playing.</p>
          <div class="buttons">
            <a class="button primary" href="/signup">
              Sign up
            </a>
            <a class="button" href="/login">
              Log in
            </a>
          </div>
          {site.demo_club && (
            <div class="sample">
              <p>There is a sample club, with leagues and a map campaign under way.</p>
              <div class="buttons">
                <a class="button" href={`/clubs/${site.demo_club}`}>
                  Look round
                </a>
                <TryDemoButton />
              </div>
            </div>
          )}
        </div>
        <StaffMap />
      </div>
      <ul class="duties">
        {duties.map(([icon, title, about]) => (
          <li key={title}>
            <h2>
              <Icon name={icon} />
              {title}
            </h2>
            <p>{about}</p>
          </li>
        ))}
      </ul>
      <Section title="Public clubs">
        <Paged<Club>
          path="/clubs?limit=10"
          empty={<p class="hint">None yet. Sign up, and start the first.</p>}
        >
          {(club) => <ClubRow key={club.id} club={club} />}
        </Paged>
      </Section>
    </div>
  );
}
