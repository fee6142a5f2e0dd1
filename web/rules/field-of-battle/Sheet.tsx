import type { JSX } from "preact";
import { Reference, Topic } from "../Reference";

export function Sheet(): JSX.Element {
  return (
    <Reference>
      <Topic
        title="The dice"
        rules={[
          "The ladder runs d4, d6, d8, d10, d12, d12+1, d12+2, and on. An up or a down is one rung.",
          "A 10/4 unit has a d10 for combat and a d4 for defence.",
        ]}
      />
      <Topic
        title="Melee"
        rules={[
          "Both sides start from their defence dice. Total the modifiers, and then move.",
          "Each down past d4 is an up for the enemy. If both are past it, lift both until the lower is on d4.†",
          "The higher score wins. Take the losses for that margin from the rule book.",
        ]}
        table={[
          ["Modifier", "Rungs"],
          ["Charging", "Up 1"],
          ["In column", "Up 1"],
          ["Each stand lost", "Down 1"],
          ["Disordered", "Down 1"],
        ]}
      />
      <Topic
        title="Losses"
        rules={[
          "An army begins with a morale point for each unit.†",
          "Take off a point for each stand that goes. Foot of the Old Guard or the Russian Guard cost double.‡",
        ]}
        table={[
          ["Destroyed on losing‡", "Stands"],
          ["Infantry", "5"],
          ["Cavalry", "4"],
          ["Artillery", "3"],
        ]}
      />
      <Topic
        title="Deployment"
        rules={[
          "No more than half of the units stand in the rear strip. Those off table count only toward the total.†",
          "No more than a quarter of the divisions wait off table. Round neither share up.",
        ]}
        table={[
          ["Zone", "Attacker", "Defender"],
          ["Depth", "18″", "24″"],
          ["Rear strip", "6″", "8″"],
          ["Gap at each flank", "18″", "18″"],
          ["The gap, on a table under 12′", "18″", "12″"],
        ]}
      />
      <Topic
        title="Army morale"
        rules={[
          "After turn 2, each Army Morale Check card lets you try to quit the field.",
          "With no morale points left, you must roll on it, whatever the turn.†",
          "Your commander's leadership die has to equal or beat a d12.†",
          "Choosing to roll costs each division an extra downgrade, whatever follows. That is once a battle, and includes those off table.†",
        ]}
        table={[
          ["The roll", "The army"],
          ["Passes", "Holds"],
          ["Fails by 1 to 3", "Part retreats"],
          ["Fails by 4 or more", "All retreats"],
        ]}
      />
    </Reference>
  );
}
