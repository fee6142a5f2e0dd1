// A Book of War list as the editor holds it.
import { getAll } from "../../lib/api";
import { counted, dotted } from "../../lib/format";
import type { Fault, Schemas, Violation } from "../../lib/types";

export const RULESET = "book-of-war";

export interface Unit {
  id?: string;
  name: string;
  type: string;
  will?: number;
  models?: number;
  base_mm?: number;
  files?: number;
  points?: number;
}

export interface General {
  name: string;
  will?: number;
  points?: number;
  commander_in_chief: boolean;
}

export interface Group {
  id?: string;
  name: string;
  general: General;
  units: Unit[];
}

export interface List {
  faction: string;
  points_limit?: number;
  groups: Group[];
}

export interface Catalogue {
  faction: string;
  about: string;
  generals: General[];
  units: Unit[];
}

// A program may have saved the list, with any field left out or null.

function unitOf(unit: Schemas["BookOfWarUnit"]): Unit {
  return {
    id: unit.id ?? undefined,
    name: unit.name ?? "",
    type: unit.type ?? "",
    will: unit.will ?? undefined,
    models: unit.models ?? undefined,
    base_mm: unit.base_mm ?? undefined,
    files: unit.files ?? undefined,
    points: unit.points ?? undefined,
  };
}

function generalOf(general: Schemas["BookOfWarGeneral"]): General {
  return {
    name: general.name ?? "",
    will: general.will ?? undefined,
    points: general.points ?? undefined,
    commander_in_chief: general.commander_in_chief ?? false,
  };
}

export function listOf(list: Schemas["BookOfWarList"]): List {
  return {
    faction: list.faction ?? "",
    points_limit: list.points_limit ?? undefined,
    groups: (list.groups ?? []).map((group) => ({
      id: group.id ?? undefined,
      name: group.name ?? "",
      general: generalOf(group.general ?? {}),
      units: (group.units ?? []).map(unitOf),
    })),
  };
}

export async function loadCatalogues(): Promise<Catalogue[]> {
  const catalogues = await getAll<Schemas["BookOfWarCatalogue"]>(`/rulesets/${RULESET}/catalogues`);
  return catalogues.map((each) => ({
    ...each,
    generals: each.generals.map(generalOf),
    units: each.units.map(unitOf),
  }));
}

export const ownGeneral: General = {
  name: "General",
  will: 4,
  points: 0,
  commander_in_chief: false,
};
export const ownUnit: Unit = {
  name: "New unit",
  type: "close_order_foot",
  will: 3,
  models: 15,
  base_mm: 20,
  files: 5,
  points: 0,
};

export function firstList(catalogue: Catalogue | undefined, limit: number | undefined): List {
  const general = catalogue?.generals[1] ?? ownGeneral;
  return {
    faction: catalogue?.faction ?? "",
    points_limit: limit,
    groups: [{ name: "Centre", general: { ...general, commander_in_chief: true }, units: [] }],
  };
}

export const unitTypes: Record<string, string> = {
  close_order_foot: "Close-order foot",
  missile_foot: "Missile foot",
  skirmishers: "Skirmishers",
  cavalry: "Cavalry",
  monsters: "Monsters",
  artillery: "Artillery",
};

export const typeName = (type: string): string =>
  Object.hasOwn(unitTypes, type) ? (unitTypes[type] ?? type) : type.replaceAll("_", " ");
export const groupName = (group: Group, index: number): string =>
  group.name || `Group ${index + 1}`;
export const unitName = (unit: Unit): string => unit.name || "Unnamed unit";

export function describeUnit({ type, will, models, files, base_mm }: Unit): string {
  return dotted(
    typeName(type),
    will ? `Will ${will}` : "No Will",
    !!models && counted(models, "model"),
    !!files && !!base_mm && type !== "artillery" && `${files * base_mm} mm front`,
  ).replace(/(\d) /g, "$1\u00a0");
}

export function describeGeneral(general: General): string {
  return dotted(
    general.commander_in_chief ? "Commander-in-chief" : "General",
    !!general.will && `Will ${general.will}`,
  );
}

const fieldNames: Record<string, string> = {
  name: "Name",
  faction: "Faction",
  points_limit: "Points limit",
  models: "Models",
  files: "In front",
  base_mm: "Base, mm",
  will: "Will",
  points: "Points",
};

/** A value that cannot be saved, put as a violation so that it shows even on a closed unit. */
export function asViolation(list: List, { pointer = "", detail }: Fault): Violation {
  const [, at = "/points_limit", index, place] =
    /^\/list(\/groups\/(\d+)(?:\/units\/(\d+))?)/.exec(pointer) ?? [];
  const group = list.groups[Number(index)];
  const unit = group?.units[Number(place)];
  const owner = unit ? unitName(unit) : group ? groupName(group, Number(index)) : "The army";
  const field = fieldNames[pointer.split("/").pop() ?? ""] ?? "Size";
  return {
    code: pointer,
    severity: "error",
    pointer: at,
    detail: `${owner}, “${field}”: ${detail}`,
  };
}
