// The heading and tabs that a club's pages share.
import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Icon } from "../components/Icon";
import { Notice, Stamp } from "../components/Notice";
import { Page } from "../components/Page";
import { useSession } from "../lib/session";
import type { Club } from "../lib/types";
import { PlayLink } from "../table/PlayLink";
import { describeClub } from "./ClubRow";
import { TryDemoButton } from "./TryDemoButton";

export function SampleNotice({ club }: { club: Club }): JSX.Element | null {
  const { user } = useSession();
  if (!club.demo || user?.demo_club) return null;
  return (
    <Notice tone="caution">
      <p>
        <Stamp tone="caution">Sample</Stamp> This club and its players are made up.
      </p>
      {!user && <TryDemoButton />}
    </Notice>
  );
}

export function backTo(club: Club): { href: string; label: string } {
  return { href: `/clubs/${club.id}`, label: club.name };
}

export function ClubFrame({
  club,
  children,
}: {
  club: Club;
  children: ComponentChildren;
}): JSX.Element {
  const { path } = useLocation();
  const home = `/clubs/${club.id}`;
  const tab = (href: string, label: string): JSX.Element => (
    <a href={href} aria-current={href === path ? "page" : undefined}>
      {label}
    </a>
  );
  const report = club.role && (
    <>
      <a class="button primary" href={`${home}/report`}>
        <Icon name="battle" />
        Report a battle
      </a>
      <PlayLink club={club.id} />
    </>
  );
  return (
    <Page title={club.name} about={describeClub(club)} actions={report}>
      <SampleNotice club={club} />
      <nav class="tabs many-tabs" aria-label="Club">
        {tab(home, "Overview")}
        {club.role && tab(`${home}/tonight`, "Tonight")}
        {tab(`${home}/news`, "News")}
        {tab(`${home}/players`, "Players")}
        {club.role === "organiser" && tab(`${home}/waiting`, "Waiting")}
        {tab(`${home}/calendar`, "Calendar")}
        {club.role && tab(`${home}/armies`, "Lists")}
        {tab(`${home}/catalogues`, "Catalogues")}
        {club.role && tab(`${home}/log`, "Log")}
        {club.role === "organiser" && tab(`${home}/settings`, "Settings")}
      </nav>
      {children}
    </Page>
  );
}
