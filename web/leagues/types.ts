import type { Campaign, Schemas } from "../lib/types";

export type Entrant = Schemas["Entrant"];
export type Fixture = Schemas["Fixture"];
export type FixtureAction = Schemas["FixtureActions"]["actions"][number];
export type Misfit = Schemas["Misfit"];
export type Round = Schemas["Round"];
export type Schedule = Schemas["Schedule"];
export type Standing = Schemas["Standing"];
export type TeamStanding = Schemas["TeamStanding"];
export type TieBreak = NonNullable<Standing["decided_by"]>;

type Sent = Required<Campaign["settings"]>;
type MayBeUnset =
  "starts_on" | "ends_on" | "counted_games" | "points_limit" | "house_rules" | "victory_conditions";

/** A request may leave any setting out, but a reply has the defaults filled in. */
export type Settings = { [K in keyof Sent]: K extends MayBeUnset ? Sent[K] : NonNullable<Sent[K]> };

export const settingsOf = (league: Campaign): Settings => league.settings as Settings;
