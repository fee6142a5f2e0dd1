// The end of a season, and the start of the next.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Checkbox, TextField } from "../../components/fields";
import { Notice } from "../../components/Notice";
import { post } from "../../lib/api";
import { counted } from "../../lib/format";
import type { Campaign } from "../../lib/types";
import { DeedButton, ReasonField } from "../../components/DeedButton";
import { filled } from "../../lib/filled";
import type { Desk } from "./desk";

export function CloseButton({ league, path, schedule, reload }: Desk): JSX.Element {
  const undecided = schedule.body.rounds.reduce((sum, round) => sum + round.undecided, 0);
  const [verb, consequence] = league.closed_at
    ? ["Reopen", "It takes new battles, players and rounds again."]
    : ["Close", "It then takes no new battle, player or round. You can reopen it."];
  return (
    <DeedButton
      words={`${verb} the league`}
      title={`${verb} the league`}
      submit={`${verb} it`}
      subject={path}
      initial={{ reason: "" }}
      send={(values) => post(`${path}/${verb.toLowerCase()}`, values)}
      reload={reload}
    >
      {({ bind }) => (
        <>
          <p>{consequence}</p>
          {!league.closed_at && undecided > 0 && (
            <Notice tone="caution">
              Its rounds still have {counted(undecided, "undecided game")}.
            </Notice>
          )}
          <ReasonField {...bind("reason")} />
        </>
      )}
    </DeedButton>
  );
}

export function CloneButton({ path }: Desk): JSX.Element {
  const { route } = useLocation();
  return (
    <DeedButton
      words="Copy for next season"
      title="Copy for next season"
      submit="Start the new league"
      subject={path}
      initial={{ name: "", starts_on: "", keep_players: true }}
      send={async (values, draft) => {
        const next = await draft.create<Campaign>(`${path}/clone`, filled(values));
        route(`/leagues/${next.id}/organise`);
      }}
    >
      {({ bind }) => (
        <>
          <p>The new league has the same settings and rounds, and no results or lists.</p>
          <TextField label="League name" {...bind("name")} />
          <TextField
            label="First day"
            type="date"
            hint="Every date moves with it. Leave it empty for no dates."
            {...bind("starts_on")}
          />
          <Checkbox label="Keep the players and their teams" {...bind("keep_players")} />
        </>
      )}
    </DeedButton>
  );
}
