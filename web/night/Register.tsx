// Who has come, and the ticks that say so.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ActionButton } from "../components/ActionButton";
import { Checkbox, TextField } from "../components/fields";
import { Loaded } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { asProblem, call, getAll, post } from "../lib/api";
import { listed } from "../lib/format";
import { randomId } from "../lib/random";
import type { Club, Player } from "../lib/types";
import { useLoad } from "../lib/useLoad";
import type { Night } from "./useNight";

const MOST_SHOWN = 60;

interface Props {
  club: Club;
  night: Night;
  reload: () => Promise<void>;
}

const hasCome = (night: Night, id: string | null): boolean =>
  night.present.some(({ player }) => player === id);

async function tick({ club, reload }: Props, player: string, here: boolean): Promise<void> {
  await call(here ? "PUT" : "DELETE", `/clubs/${club.id}/tonight/players/${player}`);
  await reload();
}

export function OwnTick(props: Props): JSX.Element {
  const me = props.club.player ?? "";
  const here = hasCome(props.night, me);
  return (
    <div class="screen-only">
      <Notice tone={here ? "good" : "plain"}>
        <p>{here ? "You are ticked in." : "At the club? Tick yourself in to get a game."}</p>
        <ActionButton look={here ? undefined : "primary"} work={() => tick(props, me, !here)}>
          {here ? "I have left" : "I am here"}
        </ActionButton>
      </Notice>
    </div>
  );
}

/** It moves at once, and moves back if the server does not agree. */
function Tick({ player, ...props }: Props & { player: Player }): JSX.Element {
  const [sending, setSending] = useState<boolean>();
  const [fault, setFault] = useState("");
  function change(here: boolean): void {
    setSending(here);
    setFault("");
    tick(props, player.id, here)
      .catch((thrown: unknown) => setFault(asProblem(thrown).reason))
      .finally(() => setSending(undefined));
  }
  return (
    <li aria-busy={sending !== undefined}>
      <Checkbox
        label={player.name}
        value={sending ?? hasCome(props.night, player.id)}
        onChange={change}
      />
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </li>
  );
}

function EveryonesTicks(props: Props): JSX.Element {
  const path = `/clubs/${props.club.id}/players`;
  const players = useLoad(path, () => getAll<Player>(path));
  const [typed, setTyped] = useState("");
  const sought = typed.trim();
  const attempt = useMemo(() => ({ sought, key: randomId() }), [sought]);

  async function addGuest(): Promise<void> {
    const guest = await post<Player>(path, { name: sought }, { idempotencyKey: attempt.key });
    await players.reload();
    await tick(props, guest.id, true);
    setTyped("");
  }

  function ticks(all: Player[]): JSX.Element {
    const wanted = sought.toLowerCase();
    const found = all.filter(({ name, active }) => active && name.toLowerCase().includes(wanted));
    const shown = found.filter(({ id }, index) => index < MOST_SHOWN || hasCome(props.night, id));
    return (
      <>
        <ul class="register">
          {shown.map((player) => (
            <Tick key={player.id} player={player} {...props} />
          ))}
        </ul>
        {shown.length < found.length && <p class="hint">Type a name to find the others.</p>}
        {sought && !found.some(({ name }) => name.toLowerCase() === wanted) && (
          <ActionButton work={addGuest}>Add {sought} as a guest</ActionButton>
        )}
      </>
    );
  }

  return (
    <div class="card stack tight">
      <TextField
        label="Find a player, or name a new guest"
        name="name"
        type="search"
        value={typed}
        onChange={setTyped}
      />
      <Loaded from={players}>{ticks}</Loaded>
    </div>
  );
}

export function Register(props: Props): JSX.Element {
  if (props.club.role === "organiser") return <EveryonesTicks {...props} />;
  const names = props.night.present.map(({ name }) => name);
  return <p>{names.length ? `${listed(names)}.` : "Nobody yet."}</p>;
}
