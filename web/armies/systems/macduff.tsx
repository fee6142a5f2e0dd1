import { MapSymbol } from "./pictures";
import { choicesOf, textAt, type Part, type System } from "./system";

const arms = choicesOf("infantry", "cavalry", "foot_artillery", "horse_artillery");
const armOf = (part: Part): string => textAt(part, "arm") || "infantry";
const isBattery = (part: Part): boolean => armOf(part).endsWith("artillery");

export const macduff: System = {
  id: "macduff",
  name: "MacDuff",
  levels: [{ key: "formations", noun: "formation" }],
  unit: {
    noun: "unit",
    traits: [
      { name: "arm", label: "Arm", kind: "choice", use: "fixed", blankCounts: true, choices: arms },
      {
        name: "weapon",
        label: "Weapon",
        kind: "choice",
        use: "fixed",
        choices: choicesOf("musket", "rifle"),
        applies: (part) => armOf(part) === "infantry",
      },
      {
        name: "figures",
        label: "Figures",
        kind: "count",
        use: "size",
        applies: (part) => !isBattery(part),
      },
      { name: "guns", label: "Guns", kind: "count", use: "size", applies: isBattery },
    ],
    blank: { arm: "infantry", weapon: "musket", figures: 16 },
    Picture: ({ part }) => <MapSymbol type={armOf(part)} />,
  },
};
