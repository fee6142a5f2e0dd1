import type { JSX } from "preact";
import { Stamp } from "../components/Notice";
import { dotted } from "../lib/format";
import type { Club } from "../lib/types";

export function describeClub(club: Club): string {
  return dotted(
    club.visibility === "public" ? "Public club" : "Private club",
    club.role && `You are ${club.role === "organiser" ? "an organiser" : "a member"}`,
  );
}

export function ClubRow({ club }: { club: Club }): JSX.Element {
  return (
    <li>
      <a class="row" href={`/clubs/${club.id}`}>
        <div>
          <strong>{club.name}</strong>
          <small>{describeClub(club)}</small>
        </div>
        {club.demo && <Stamp tone="caution">Sample</Stamp>}
      </a>
    </li>
  );
}
