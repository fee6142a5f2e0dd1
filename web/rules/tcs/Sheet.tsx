import type { JSX } from "preact";
import { Reference, Topic } from "../Reference";

export function Sheet(): JSX.Element {
  return (
    <Reference>
      <Topic
        title="The map"
        rules={[
          "A cell is named by how far north and west it lies, as 12N 5W. Cells are squares or hexes.",
          "0N 0W is the safe zone. Units there see nothing, and cannot be seen or shelled.",
          "A unit sees into its control zone: its own cells and their neighbours. Scouts and spotter planes see a cell further.",
          "There is no combat. When forces meet, fight it out on a table under any rules.",
        ]}
      />
      <Topic
        title="Speeds‡"
        table={[
          ["Units", "Cells a turn"],
          ["Light artillery, mortars", "0"],
          ["Infantry, airborne", "1"],
          ["Armour, heavy artillery", "2"],
          ["Other vehicles", "3"],
          ["Scouts", "4"],
          ["Helicopters", "15"],
          ["Air transports, spotters", "20"],
          ["Ground attack aircraft", "30"],
        ]}
      />
      <Topic
        title="Moving and firing"
        rules={[
          "A route is followed turn after turn, until it ends or the unit holds.†",
          "Guns shell their target every turn, at any range, until they move or cease fire.†",
          "A transport carries one unit, which it picks up in its own cell. It drops before it moves.",
          "Paratroops board in the safe zone, fly out, and are dropped in a later turn.",
        ]}
      />
      <Topic
        title="Holding ground"
        rules={[
          "A unit may deploy over as many as five cells.‡",
          "To move again it assembles at its rally point, but not in the turn that it deployed.†",
          "A zone watches an area or a line, from a base where one of your ground units stands. It is lost if the enemy reaches that base.",
          "Ground units lay mines and build obstructions.‡",
          "They clear both from their own cell or the next.†",
        ]}
      />
      <Topic
        title="The turn"
        rules={[
          "Every side’s orders are carried out. Then all move together, a cell at a time.†",
          "A ground unit stops at an obstruction, and when an enemy newly comes into its control zone. Scouts and aircraft neither halt for an enemy nor halt one.†",
          "Each side is told only what it saw, and where it last saw it.",
          "Mines and shells are reported. The players decide what harm they do.",
        ]}
      />
    </Reference>
  );
}
