import type { ComponentChildren, JSX } from "preact";
import { ClubFrame } from "./ClubFrame";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { get } from "../lib/api";
import type { Club } from "../lib/types";
import { useLoad } from "../lib/useLoad";

interface Props {
  id: string;
  only?: "members" | "organisers";
  children: (club: Club) => ComponentChildren;
}

/** One of a club's pages, in its frame, for those who may see it. */
export function ClubTab({ id, only, children }: Props): JSX.Element {
  const load = useLoad(id, () => get<Club>(`/clubs/${id}`));
  const admits = ({ role }: Club): boolean =>
    !only || (only === "members" ? !!role : role === "organiser");
  return (
    <LoadedPage from={load}>
      {(club) => (
        <ClubFrame club={club}>
          {admits(club) ? children(club) : <Notice>This page is for the club's {only}.</Notice>}
        </ClubFrame>
      )}
    </LoadedPage>
  );
}
