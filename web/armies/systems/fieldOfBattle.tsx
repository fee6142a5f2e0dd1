import { MapSymbol, Pennant } from "./pictures";
import { choicesOf, textAt, type System } from "./system";

const arms = choicesOf("infantry", "cavalry", "artillery");

export const fieldOfBattle: System = {
  id: "field-of-battle",
  name: "Field of Battle",
  levels: [{ key: "divisions", noun: "division" }],
  commander: "commander",
  traits: [
    {
      name: "morale_points",
      label: "Morale points",
      kind: "count",
      use: "own",
      placeholder: "One a unit",
    },
  ],
  unit: {
    noun: "unit",
    traits: [
      {
        name: "type",
        label: "Arm",
        kind: "choice",
        use: "fixed",
        blankCounts: true,
        choices: arms,
      },
      {
        name: "dice",
        label: "Combat/defence",
        kind: "text",
        use: "fixed",
        replaces: ["combat", "defence"],
        placeholder: "10/4",
      },
      {
        name: "morale_per_stand",
        label: "Morale a stand",
        kind: "count",
        use: "fixed",
        blankCounts: true,
        placeholder: "1",
      },
      { name: "stands_lost", label: "Stands lost", kind: "count", use: "own", placeholder: "0" },
    ],
    blank: { type: "infantry", dice: "10/6" },
    Picture: ({ part }) => <MapSymbol type={textAt(part, "type") || "infantry"} />,
  },
  leader: {
    noun: "commander",
    traits: [
      {
        name: "leadership",
        label: "Leadership die",
        kind: "text",
        use: "fixed",
        placeholder: "d10",
      },
    ],
    blank: { leadership: "d10" },
    Picture: () => <Pennant chief />,
  },
};
