// Chooses one of many by typing part of its name.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { folded } from "../lib/format";
import { useLoad } from "../lib/useLoad";

export interface Choice {
  value: string;
  label: string;
}

interface Props {
  label: string;
  /** The name of what is chosen now. */
  chosen?: string;
  /** Called each time that the list opens. */
  choices: () => Promise<Choice[]>;
  /** What is typed is itself a value, even if it is not on offer. */
  open?: boolean;
  onChange: (value: string) => void;
}

const MOST_SHOWN = 50;

function matching(choices: Choice[], typed: string): Choice[] {
  const words = folded(typed).split(" ");
  return choices.filter(({ label }) => words.every((word) => folded(label).includes(word)));
}

export function Combobox({ label, chosen = "", choices, open, onChange }: Props): JSX.Element {
  const id = useId();
  const [listing, setListing] = useState(false);
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(-1);
  const offer = useLoad(String(listing), () => (listing ? choices() : Promise.resolve([])));
  const matches = matching(offer.value ?? [], typed ?? "");
  const shown = matches.slice(0, MOST_SHOWN);

  useLayoutEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [id, active]);

  function close(value?: string): void {
    setListing(false);
    setTyped(undefined);
    setActive(-1);
    if (value !== undefined) onChange(value);
  }

  /** What the typing amounts to, if anything. */
  function meant(): string | undefined {
    const text = typed?.trim();
    if (!text) return text;
    const exact = matches.find((choice) => folded(choice.label) === folded(text));
    return (
      (exact ?? (matches.length === 1 ? matches[0] : undefined))?.value ?? (open ? text : undefined)
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      setListing(true);
      setActive(Math.max(0, Math.min(shown.length - 1, active + step)));
    } else if (event.key === "Enter") {
      const value = shown[active]?.value ?? meant();
      if (value !== undefined) close(value);
    } else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  }

  function note(): string | false {
    if (!offer.value) return offer.problem?.reason ?? "Looking…";
    if (!matches.length) return open && typed ? "Press Enter to use this." : "Nothing to choose.";
    return matches.length > shown.length && "Type to find the others.";
  }

  return (
    <div class="field combobox-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        role="combobox"
        autocomplete="off"
        placeholder="Any"
        aria-autocomplete="list"
        aria-expanded={listing && shown.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={shown[active] && `${id}-${active}`}
        value={typed ?? chosen}
        onFocus={(event) => event.currentTarget.select()}
        onClick={() => setListing(true)}
        onBlur={() => close(meant())}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setListing(true);
          setActive(-1);
        }}
      />
      {/* A press here must not take the focus, which would close it before the click. */}
      <div class="combobox-drop" hidden={!listing} onMouseDown={(event) => event.preventDefault()}>
        <ul id={`${id}-list`} role="listbox" aria-label={`Choices for ${label}`} tabIndex={-1}>
          {shown.map((choice, index) => (
            <li
              key={choice.value}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => close(choice.value)}
            >
              {choice.label}
            </li>
          ))}
        </ul>
        {listing && note() && <small role="status">{note()}</small>}
      </div>
    </div>
  );
}
