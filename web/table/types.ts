import type { Schemas } from "../lib/types";

export type Table = Schemas["Table"];
export type Briefing = Schemas["Briefing"];
export type Offer = Schemas["Offer"];
export type Question = Schemas["Question"];
export type Stakes = Schemas["Stakes"];
export type TableUnit = Schemas["TableUnit"];
export type LogEvent = Schemas["Event"];
export type NewEvent = Schemas["NewEvent"];
export type ThrownDie = Schemas["Die"];
