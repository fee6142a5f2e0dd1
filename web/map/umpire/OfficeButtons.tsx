// Handing a campaign on, ending it, and playing it again.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { SelectField, TextField, type Option } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { DeedButton, ReasonField } from "../../components/DeedButton";
import { filled } from "../../lib/filled";
import { post, put } from "../../lib/api";
import { counted } from "../../lib/format";
import type { Campaign, Player } from "../../lib/types";
import type { Loaded } from "../campaign/useTheatre";
import { playersOf } from "../campaign/words";

export function AppointButton(props: Loaded & { players: Player[] }): JSX.Element {
  const { path, briefing, players, reload } = props;
  const playing = briefing.sides.flatMap(playersOf);
  const organisers = players
    .filter(({ active, role }) => active && role === "organiser")
    .map(({ id, name }): Option<string> => [id, playing.includes(id) ? `${name} (playing)` : name]);
  return (
    <DeedButton
      words="Appoint an umpire"
      title="Appoint an umpire"
      submit="Appoint them"
      subject={path}
      initial={{ player: briefing.umpire }}
      send={(values) => put(`${path}/umpire`, values)}
      reload={reload}
    >
      {({ bind }) => (
        <>
          <p>
            An umpire with no side sees everything. One who is playing sees only their own side.
            Every player is shown which it is.
          </p>
          <SelectField
            label="Umpire"
            hint="Any of the club's organisers."
            options={organisers}
            {...bind("player")}
          />
        </>
      )}
    </DeedButton>
  );
}

export function CloseButton({ path, reload, waiting }: Loaded & { waiting: number }): JSX.Element {
  return (
    <DeedButton
      words="End the campaign"
      title="End the campaign?"
      submit="End it, and lift the fog"
      subject={path}
      initial={{ reason: "" }}
      send={(values) => post(`${path}/close`, values)}
      reload={reload}
    >
      {({ bind }) => (
        <>
          <p>The places held now decide the winner.</p>
          <Notice tone="caution">
            Everyone will see every side's units, orders and lists, so it can never be reopened.{" "}
            {waiting > 0 && `That leaves ${counted(waiting, "battle")} unsettled.`}
          </Notice>
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}

export function CloneButton({ path }: Loaded): JSX.Element {
  const { route } = useLocation();
  return (
    <DeedButton
      words="Copy to play again"
      title="Copy to play again"
      submit="Make the copy"
      subject={path}
      initial={{ name: "", starts_on: "" }}
      send={async (values, draft) => {
        const next = await draft.create<Campaign>(`${path}/clone`, filled(values));
        route(`/campaigns/${next.id}/umpire`);
      }}
    >
      {({ bind }) => (
        <>
          <p>The copy has the same map, terms and sides, and no units, lists or results.</p>
          <TextField label="Campaign name" {...bind("name")} />
          <TextField label="First day" type="date" hint="Optional." {...bind("starts_on")} />
        </>
      )}
    </DeedButton>
  );
}
