// The API's types, which `make lint` generates from its OpenAPI document.
import type { components } from "../../build/gen/api";

export type Schemas = components["schemas"];

export type Army = Schemas["Army"];
export type ArmySummary = Schemas["ArmySummary"];
export type Battle = Schemas["Battle"];
export type Campaign = Schemas["Campaign"];
export type Catalogue = Schemas["Catalogue"];
export type CatalogueSummary = Schemas["CatalogueSummary"];
export type Club = Schemas["Club"];
export type Fault = Schemas["Fault"];
export type Entry = Schemas["CatalogueEntry"];
export type Player = Schemas["Player"];
export type PlayerRating = Schemas["PlayerRating"];
export type Rating = Schemas["Rating"];
export type Sheet = Schemas["Sheet"];
export type SheetLine = Schemas["SheetLine"];
export type Side = Schemas["Side"];
export type Statistic = Schemas["Stat"];
export type Token = Schemas["Token"];
export type User = Schemas["User"];
export type Violation = Schemas["Violation"];

export interface PageOf<T> {
  items: T[];
  next: string | null;
}
