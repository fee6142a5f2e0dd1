import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton, ConfirmButton } from "../components/ActionButton";
import { Dialog } from "../components/Dialog";
import { CountField, SelectField } from "../components/fields";
import { Form } from "../components/Form";
import { Loaded } from "../components/Loaded";
import { Section } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { call, put, remove, withQuery } from "../lib/api";
import { formatDay } from "../lib/format";
import type { Club } from "../lib/types";
import { useValues } from "../lib/useDraft";
import { ClubTab } from "../clubs/ClubTab";
import { OwnTick, Register } from "./Register";
import { StaleNotice, Tables } from "./Tables";
import { useNight, type Night, type NightTable } from "./useNight";

interface Props {
  club: Club;
  night: Night;
  reload: () => Promise<void>;
}

function SeatingDialog(props: Props & { table: NightTable; onClose: () => void }): JSX.Element {
  const { club, night, table, reload, onClose } = props;
  const { values, bind } = useValues({
    number: table.number as number | undefined,
    first: table.first.player,
    second: table.second.player,
  });
  const players = night.present
    .map(({ player, name }) => [player, name] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));

  async function save(): Promise<void> {
    const { number, ...seats } = values;
    await put(`/clubs/${club.id}/tonight/tables/${number ?? table.number}`, seats);
    await reload();
    onClose();
  }

  return (
    <Dialog title={`Change table ${table.number}`} onClose={onClose} browsing>
      <Form submit="Seat them" onSubmit={save} onCancel={onClose}>
        <SelectField label="Player" options={players} {...bind("first")} />
        <SelectField label="Opponent" options={players} {...bind("second")} />
        <CountField label="Table number" steps={{ least: 1, most: 999 }} {...bind("number")} />
        <p class="hint">
          Whoever loses an opponent or a table is paired afresh. The other tables stay as they are.
        </p>
      </Form>
    </Dialog>
  );
}

function GameLinks({ club, table }: { club: Club; table: NightTable }): JSX.Element | null {
  const { battle, fixture, first, second } = table;
  const players = [first.player, second.player];
  if (!battle && club.role !== "organiser" && !players.includes(club.player ?? "")) return null;
  const words = battle ? "Result" : "Report";
  const query = fixture ? { fixture } : { players: players.join() };
  return (
    <>
      <a
        class={battle ? "button quiet" : "button"}
        href={battle ? `/battles/${battle}` : withQuery(`/clubs/${club.id}/report`, query)}
        aria-label={`${words}, table ${table.number}`}
      >
        {words}
      </a>
      {!battle && (
        <a
          class="button quiet"
          href={withQuery(`/clubs/${club.id}/play`, query)}
          aria-label={`Play with the referee, table ${table.number}`}
        >
          Play
        </a>
      )}
    </>
  );
}

function Fixing({ club, night, reload }: Props): JSX.Element {
  const path = `/clubs/${club.id}/tonight/tables`;
  return (
    <>
      {night.tables.some(({ fixed }) => !fixed) && (
        <ActionButton look="primary" work={() => call("POST", path).then(reload)}>
          Fix these tables
        </ActionButton>
      )}
      {night.tables.some(({ fixed }) => fixed) && (
        <ConfirmButton
          question="Pair everyone afresh?"
          consequence="The tables that you fixed go back to being suggestions. No result is lost."
          work={() => remove(path).then(reload)}
        >
          Pair afresh
        </ConfirmButton>
      )}
    </>
  );
}

function Games(props: Props): JSX.Element {
  const { club, night } = props;
  const [changing, setChanging] = useState<NightTable>();
  const organiser = club.role === "organiser";
  const actions = (table: NightTable): JSX.Element => (
    <>
      <GameLinks club={club} table={table} />
      {organiser && (
        <button
          type="button"
          class="button quiet"
          aria-label={`Change table ${table.number}`}
          onClick={() => setChanging(table)}
        >
          Change
        </button>
      )}
    </>
  );
  return (
    <Section title={`Tables for ${formatDay(night.day)}`}>
      <Tables night={night} me={club.player} actions={actions} />
      {night.tables.some(({ fixed }) => !fixed) && (
        <p class="hint screen-only">
          Suggestions can change as people come and go, until an organiser fixes them.
        </p>
      )}
      {night.tables.length > 0 && (
        <div class="buttons">
          {organiser && <Fixing {...props} />}
          <a class="button" href={`/clubs/${club.id}/tonight/wall`}>
            Show on a wall
          </a>
          <PrintButton />
        </div>
      )}
      {changing && (
        <SeatingDialog {...props} table={changing} onClose={() => setChanging(undefined)} />
      )}
    </Section>
  );
}

function Tonight({ club }: { club: Club }): JSX.Element {
  const load = useNight(club.id);
  return (
    <Loaded from={load}>
      {(night) => {
        const props = { club, night, reload: load.reload };
        const register = (
          <div class="screen-only">
            <Section title={`Who has come (${night.present.length})`}>
              <Register {...props} />
            </Section>
          </div>
        );
        // An organiser's ticks come first, so that new tables do not move them under a thumb.
        const ticks = club.role === "organiser";
        return (
          <>
            <StaleNotice from={load} />
            {!ticks && <OwnTick {...props} />}
            <div class="columns tonight">
              {ticks && register}
              <Games {...props} />
              {!ticks && register}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

export function TonightPage({ id }: { id: string }): JSX.Element {
  return (
    <ClubTab id={id} only="members">
      {(club) => <Tonight club={club} />}
    </ClubTab>
  );
}
