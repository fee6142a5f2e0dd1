import { MapSymbol } from "./pictures";
import { choicesOf, textAt, type System } from "./system";

const types = choicesOf(
  ...["infantry", "airborne", "mobile_infantry", "armored", "scout", "engineer", "anti_air"],
  ...["mortar", "light_artillery", "heavy_artillery", "brigade_hq", "communications"],
  ...["light_transport", "heavy_transport", "mobile_fuel"],
  ...["helicopter", "air_transport", "spotter_plane", "ground_support"],
).map(([type, label]) => [type, label.replace(/hq$/, "HQ")] as const);

const duties = [
  ["line", "Line battalion"],
  ["support", "Brigade support"],
  ["special", "Special units"],
] as const;

export const tcs: System = {
  id: "tcs",
  name: "Tactical Combat Simulator",
  levels: [
    {
      key: "brigades",
      noun: "brigade",
      traits: [
        {
          name: "number",
          label: "Number",
          kind: "count",
          use: "own",
          placeholder: "The next",
          unique: true,
        },
      ],
    },
    {
      key: "battalions",
      noun: "battalion",
      traits: [
        {
          name: "duty",
          label: "Duty",
          kind: "choice",
          use: "own",
          choices: duties,
          placeholder: "Line battalion",
        },
      ],
    },
  ],
  unit: {
    noun: "unit",
    traits: [{ name: "type", label: "Type", kind: "choice", use: "fixed", choices: types }],
    blank: { type: "infantry" },
    Picture: ({ part }) => <MapSymbol type={textAt(part, "type")} />,
  },
  footnote:
    "In brigade 23, 231 is the first battalion, 2311 the company with its HQ, and 2310 its transport or fuel. 230x are support, and 239x special units.",
};
