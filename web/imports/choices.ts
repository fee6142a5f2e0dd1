// What the organiser has said about how to read a sheet, and the query that says the same.
import { withQuery } from "../lib/api";
import type { Schemas } from "../lib/types";

export type Preview = Schemas["ImportPreview"];
export type Import = Schemas["Import"];
export type Column = Preview["columns"][number];

export interface Choices {
  game: string;
  campaign: string;
  worksheet: string;
  dateOrder: string;
  skipUnplayed: boolean;
  /** A column's reference for each role, or "" for none. */
  columns: Record<string, string>;
  /** For a name as written: another name, or a player's id. */
  names: Record<string, string>;
}

export const NO_CHOICES: Choices = {
  game: "",
  campaign: "",
  worksheet: "",
  dateOrder: "",
  skipUnplayed: false,
  columns: {},
  names: {},
};

export interface Choosing {
  preview: Preview;
  choices: Choices;
  choose: (changes: Partial<Choices>) => void;
}

export function withChoices(path: string, file: File, choices: Choices): string {
  const family = (prefix: string, members: Record<string, string>): string[] =>
    Object.entries(members).map(
      ([key, value]) => `${prefix}.${encodeURIComponent(key)}=${encodeURIComponent(value)}`,
    );
  const plain = withQuery(path, {
    file_name: [...file.name].slice(0, 200).join(""),
    game: choices.game.trim(),
    campaign: choices.campaign,
    worksheet: choices.worksheet,
    date_order: choices.dateOrder,
    skip_unplayed: String(choices.skipUnplayed),
  });
  return [plain, ...family("column", choices.columns), ...family("name", choices.names)].join("&");
}

/** The column takes the role, or with "" is left out. Its old role is not guessed elsewhere. */
export function withRole(choices: Choices, column: Column, role: string): Partial<Choices> {
  const columns = { ...choices.columns };
  if (column.role) columns[column.role] = "";
  if (role) columns[role] = column.reference;
  return { columns };
}

/** Names that were already joined to `name` follow it. */
export function withJoined(choices: Choices, name: string, to: string): Partial<Choices> {
  const earlier = Object.entries(choices.names).map(
    ([written, used]) => [written, used === name ? to : used] as const,
  );
  return { names: { ...Object.fromEntries(earlier), [name]: to } };
}

export function withParted(choices: Choices, name: string): Partial<Choices> {
  return { names: Object.fromEntries(Object.entries(choices.names).filter(([n]) => n !== name)) };
}
