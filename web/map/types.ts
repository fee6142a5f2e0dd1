import type { Schemas } from "../lib/types";

export type Area = Schemas["MapArea"];
export type Briefing = Schemas["MapBriefing"];
export type Command = Schemas["MapCommand"];
export type Layout = Schemas["MapLayout"];
export type MapSide = Schemas["MapSide"];
export type Order = Schemas["MapOrder"];
export type Overlay = Schemas["TcsOverlay"];
export type Plan = Schemas["TcsPlan"];
export type Unit = Schemas["MapUnit"];
export type UnitType = Schemas["TcsType"];
export type View = Schemas["MapView"];
