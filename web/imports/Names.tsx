// Who the sheet's names are: likely slips, names that two players share, and new guests.
import type { JSX } from "preact";
import { Section } from "../components/Page";
import { counted, dotted } from "../lib/format";
import { withJoined, withParted, type Choosing, type Preview } from "./choices";

const GUESTS_SHOWN = 30;
const isId = (text: string): boolean => /^[0-9a-f]{8}-[0-9a-f-]{27}$/.test(text);

type Namesake = Preview["namesakes"][number]["players"][number];

function describe({ name, role, active, played }: Namesake): string {
  return dotted(name, role, !active && "has left", counted(played, "battle"));
}

function NameRows({ preview, choices, choose }: Choosing): JSX.Element | null {
  const open = ({ name }: { name: string }): boolean => !Object.hasOwn(choices.names, name);
  const join = (name: string, to: string) => () => choose(withJoined(choices, name, to));
  const rows = [
    ...preview.namesakes.filter(open).map(({ name, line, players }) => (
      <li key={`shared ${name}`} class="row">
        <p>
          Which <strong>{name}</strong> is on line {line}?
        </p>
        {players.map((player) => (
          <button key={player.id} type="button" class="button" onClick={join(name, player.id)}>
            {describe(player)}
          </button>
        ))}
      </li>
    )),
    ...preview.similar_names.filter(open).map(({ name, line, like }) => (
      <li key={`like ${name}`} class="row">
        <p>
          <strong>{name}</strong>, on line {line}, looks like <strong>{like}</strong>.
        </p>
        <button
          type="button"
          class="button"
          aria-label={`Same person: ${name} and ${like}`}
          onClick={join(name, like)}
        >
          Same person
        </button>
      </li>
    )),
    ...Object.entries(choices.names).map(([name, used]) => (
      <li key={`joined ${name}`} class="row">
        <p>
          <strong>{name}</strong> is {isId(used) ? "the one you chose" : <strong>{used}</strong>}.
        </p>
        <button
          type="button"
          class="button quiet"
          aria-label={`Take back: ${name}`}
          onClick={() => choose(withParted(choices, name))}
        >
          Take back
        </button>
      </li>
    )),
  ];
  return rows.length ? <ul class="rows import-names">{rows}</ul> : null;
}

export function Names(props: Choosing): JSX.Element | null {
  const { guests, guest_names, namesakes } = props.preview;
  if (!guests && !namesakes.length && !Object.keys(props.choices.names).length) return null;
  const shown = guest_names.slice(0, GUESTS_SHOWN);
  return (
    <Section title="Players">
      <NameRows {...props} />
      {guests > 0 && (
        <p class="import-guests">
          <strong>{counted(guests, "new guest")}:</strong> {shown.join(", ")}
          {guests > shown.length && `, and ${counted(guests - shown.length, "other")}`}.
        </p>
      )}
    </Section>
  );
}
