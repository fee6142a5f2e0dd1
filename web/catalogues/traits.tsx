// The part of each game's units and leaders that a catalogue has a say in.
import type { JSX } from "preact";
import { systemOf, systems, type Part, type PieceKind, type Trait } from "../armies/systems";
import { TraitFields } from "../armies/TraitFields";
import type { Option } from "../components/fields";
import type { Bound } from "../lib/useDraft";
import { roleOf, type Entry, type Role } from "./contents";

export const games: Option<string>[] = systems.map(({ id, name }) => [id, name]);

export const gameOf = (ruleset: string): string => systemOf(ruleset)?.name ?? ruleset;

export const kindOf = (ruleset: string, role: Role): PieceKind | undefined =>
  systemOf(ruleset)?.[role];

export function rolesOf(ruleset: string): Role[] {
  return (["leader", "unit"] as const).filter((role) => kindOf(ruleset, role));
}

function traitsOf(ruleset: string, role: Role): Trait[] {
  return kindOf(ruleset, role)?.traits.filter(({ use }) => use !== "own") ?? [];
}

/** Its usual size, and what that counts, such as 20 "models". */
export function sizeOf(ruleset: string, entry: Entry): { usual: number; noun: string } | undefined {
  const trait = traitsOf(ruleset, roleOf(entry)).find(
    ({ name, use }) => use === "size" && entry.profile?.[name],
  );
  return trait && { usual: Number(entry.profile?.[trait.name]), noun: trait.name };
}

function describeTrait({ label, choices }: Trait, value: unknown): string {
  if (typeof value === "boolean") return value ? label : `not ${label}`;
  const choice = choices?.find(([each]) => each === value);
  return choice?.[1] ?? `${label} ${String(value)}`;
}

/** What an option changes, such as "Will 4, Dread". */
export function describeProfile(ruleset: string, role: Role, profile?: Part | null): string {
  return traitsOf(ruleset, role)
    .filter(({ name }) => profile?.[name] !== undefined && profile[name] !== null)
    .map((trait) => describeTrait(trait, profile?.[trait.name]))
    .join(", ");
}

interface Props extends Bound<Entry["profile"]> {
  ruleset: string;
  role: Role;
  /** An option cannot change what the player chooses. */
  ofOption?: boolean;
}

export function ProfileFields(props: Props): JSX.Element {
  const { ruleset, role, ofOption, name, value, onChange } = props;
  return (
    <TraitFields
      traits={traitsOf(ruleset, role).filter(({ use }) => !ofOption || use === "fixed")}
      values={value ?? {}}
      onChange={(changes) => onChange({ ...value, ...changes })}
      prefix={`${name}/`}
    />
  );
}
