import type { JSX } from "preact";
import { Reference, Topic } from "../Reference";

export function Sheet(): JSX.Element {
  return (
    <Reference>
      <Topic
        title="The turn"
        rules={[
          "Shuffle a card for each formation, in its side's colour.†",
          "Draw one. That side picks a formation that has yet to act, and settles all its combat before the next draw.",
          "Orders stand from turn to turn. Give a new one as you activate, and it applies straight away.",
          "Count 15 minutes to the turn, and 25 yards to the inch.",
        ]}
      />
      <Topic
        title="Moving"
        rules={[
          "Go at full speed into the forward arc, or deploy at half speed: any way, in any formation.",
          "Forming march column takes nothing from a full move.",
          "Only cavalry go further in a charge, and open ground changes nothing.†",
        ]}
        table={[
          ["Arm", "Full", "Yards", "Charge", "Deploy"],
          ["Infantry", "12″", "300", "12″", "6″"],
          ["Cavalry", "18″", "450", "24″", "9″"],
          ["Foot guns‡", "12″", "300", "No", "6″"],
          ["Horse guns‡", "18″", "450", "No", "9″"],
        ]}
      />
      <Topic
        title="Shooting"
        rules={[
          "Small arms roll a die for every four figures, and none for those left over.‡",
          "Horse guns reach as far as foot guns.†",
        ]}
        table={[
          ["Weapon", "Range", "Yards", "Dice"],
          ["Musket", "8″", "200", "1 per 4"],
          ["Rifle", "16″", "400", "1 per 4"],
          ["Shot, shell", "36″", "900", "1 per gun"],
          ["Canister", "12″", "300", "2 per gun"],
        ]}
      />
      <Topic
        title="Hits"
        rules={[
          "−1 for muskets or rifles past half their range, and −1 more if the firer is shaken.",
          "Cavalry, guns and troops in cover are difficult targets.",
          "Each hit costs a figure.†",
        ]}
        table={[
          ["Target", "Score of 5", "Score of 6"],
          ["Normal", "1 hit", "2 hits"],
          ["Difficult", "Miss", "1 hit"],
        ]}
      />
      <Topic
        title="Reacting‡"
        rules={[
          "A unit can react if it has not yet fired, fought, or used more than half its move this turn.",
          "It needs a cause: being shot at, being charged, or an enemy passing across its front within 6″.",
          "It fires, charges, changes formation or gives half a move of ground, and loses its activation for the turn.",
        ]}
      />
      <Topic
        title="Morale"
        rules={[
          "Half strength or less leaves a unit shaken. It may fall back unordered, and routs if beaten in melee.†",
          "An unengaged unit can rally instead of moving, and get figures back, up to those it began with. Above half, it is steady again.†",
          "For melee and rally dice, use With MacDuff to the Frontier.",
        ]}
      />
      <Topic
        title="With 10 mm figures"
        rules={[
          "Count 100 yards to the inch. Ranges keep their yards: muskets 2″, rifles 4″, shot 9″ and canister 3″.",
          "Infantry cover 600 yards, or 6″. Halve the inches of every other move too.†",
        ]}
      />
    </Reference>
  );
}
