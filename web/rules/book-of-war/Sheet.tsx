import type { JSX } from "preact";
import { Reference, Topic } from "../Reference";

export function Sheet(): JSX.Element {
  return (
    <Reference>
      <Topic
        title="The turn"
        rules={[
          "Before the game, each side rolls a d6 at or under its commander-in-chief's Will. The higher success chooses to go first or second, for every turn. Roll again on a tie or two failures.†",
          "Take turns to activate a group. Each acts once a turn, and whoever has groups left over finishes them freely.†",
          "You may hold the initiative for a second group running, at −1 Will, but never a third.",
        ]}
      />
      <Topic
        title="Order dice"
        rules={[
          "Roll a d6 for each unit in the group, and one more for a general who is with none.†",
          "A die gives one order to any unit whose Will is as high. No face is sure to pass or to fail.†",
          "No unit takes more than three orders. No orders at all is a blunder.",
          "Every rank behind the front cancels a stress, if it is as wide as the least front allowed.† What is left is the opponent's to spend, before you roll.‡",
        ]}
      />
      <Topic
        title="Will"
        table={[
          ["Add them all", "Will"],
          ["Each stress spent", "−1"],
          ["Nearest enemy over 8″ away", "+1"],
          ["Or over 12″ away", "+2"],
          ["Moving closer to Dread within 8″", "−1"],
          ["Moving away from it", "+1"],
          ["Over 8″ from its general, unless the commander-in-chief", "−1"],
          ["The general is with it", "+1"],
          ["Holding the initiative", "−1"],
        ]}
      />
      <Topic
        title="Group orders"
        rules={[
          "One die can give the same order to several units of one type, if it suits the lowest Will among them. Skirmishers join any type.",
          "It counts toward each unit's three.",
          "A group moves straight ahead, all the same distance. To wheel, its units must touch.",
          "Mindless units always make one group move. Impetuous units must make one move forward, which takes an order if there is one.†",
        ]}
      />
      <Topic
        title="Breaking"
        rules={[
          "A group breaks at half losses, and then counts as wholly lost.",
          "The army breaks when its counted losses reach half.",
          "Losses are counted in units.†",
        ]}
      />
      <Topic
        title="The army"
        rules={[
          "Every group has a general, who leads at most as many units as their Will, and is not one of them.† One is commander-in-chief.",
          "Trained troops have Will 3, and elite troops Will 4.",
          "A unit shows a front of at least 100 mm, and keeps a third of its models behind it if it can.†",
          "Most units have 8 to 24 models. Monsters need not, and guns are free of front and ranks too.†",
        ]}
      />
    </Reference>
  );
}
