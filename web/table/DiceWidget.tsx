// Chooses the dice of a free roll. It starts from the last that were chosen on this phone.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CountField, TextField } from "../components/fields";
import { memoKey } from "../lib/useDraft";
import { Chips } from "./Chips";
import { useKept } from "./useKept";
import type { WidgetProps } from "./widget";

const KINDS = [3, 4, 6, 8, 10, 12, 20, 100].map((value) => ({ value, label: `d${value}` }));
const MOST_DICE = 100;

export function DiceWidget({ value, onChange }: WidgetProps): JSX.Element {
  const [last, setLast] = useKept<string>("table:dice", memoKey);
  const written = typeof value === "string" ? value : (last ?? "1d6");
  useLayoutEffect(() => {
    if (value !== written) onChange(written);
  });

  function write(dice: string): void {
    setLast(dice);
    onChange(dice);
  }

  const [, count = "", sides = "6", rest = ""] = /^\s*(\d*)d(\d+)(.*)$/i.exec(written) ?? [];
  return (
    <div class="dice-widget">
      <CountField
        label="How many"
        name="count"
        value={count ? Number(count) : undefined}
        placeholder="1"
        steps={{ least: 1, most: MOST_DICE }}
        onChange={(next) => write(`${next ?? ""}d${sides}${rest}`)}
      />
      <TextField
        label="Or write them"
        name="written"
        placeholder="2d6 + d8 - 1"
        value={written}
        onChange={write}
      />
      <Chips
        label="Kind of die"
        options={KINDS}
        chosen={[Number(sides)]}
        onChange={([next]) => write(`${count}d${next ?? sides}${rest}`)}
      />
    </div>
  );
}
