import type { JSX } from "preact";
import { Segments, TextField } from "../components/fields";
import type { Values } from "../lib/useDraft";

export interface ClubValues {
  name: string;
  visibility: string;
  time_zone: string;
}

const visibilities = [
  ["private", "Members only"],
  ["public", "Anyone"],
] as const;

export function ClubFields({ form: { values, bind } }: { form: Values<ClubValues> }): JSX.Element {
  return (
    <>
      <TextField label="Club name" {...bind("name")} />
      <Segments
        label="Who can see it"
        options={visibilities}
        hint={
          values.visibility === "public"
            ? "Anyone can read its players, tables and battles. Joining still needs an invitation."
            : "To everyone else, the club does not exist."
        }
        {...bind("visibility")}
      />
      <TextField
        label="Time zone"
        hint="It decides which day a late game was played on."
        suggestions={"supportedValuesOf" in Intl ? Intl.supportedValuesOf("timeZone") : []}
        {...bind("time_zone")}
      />
    </>
  );
}
