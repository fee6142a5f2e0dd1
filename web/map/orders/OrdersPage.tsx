import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Loaded, LoadedPage } from "../../components/Loaded";
import { Empty } from "../../components/Notice";
import { PrintButton } from "../../components/PrintButton";
import { withQuery } from "../../lib/api";
import { useLoad } from "../../lib/useLoad";
import { CampaignFrame, getTheatre, type Theatre } from "../CampaignFrame";
import type { Briefing } from "../types";
import { SideMark } from "../view/chips";
import { useFront } from "./front";
import { TurnDesk } from "./TurnDesk";

const NO_ORDERS: Record<Briefing["stage"], string> = {
  setting_up: "Orders are given once the campaign has started.",
  playing: "Only a side’s own players give its orders. Ask the umpire for a command.",
  last_battles:
    "The last turn has been played, so there are no more orders. Only its battles remain.",
  over: "This campaign is over, so there are no more orders.",
};

function NoOrders({ campaign, briefing }: Theatre): JSX.Element {
  return (
    <Empty icon="flag">
      <p>{NO_ORDERS[briefing.stage]}</p>
      <a class="button" href={`/campaigns/${campaign.id}`}>
        Read the briefing
      </a>
    </Empty>
  );
}

/** For an umpire who sees everything, and may enter any side's orders. */
function SideLinks({ briefing, side }: { briefing: Briefing; side: string }): JSX.Element {
  const { path } = useLocation();
  return (
    <nav class="tabs" aria-label="Side">
      {briefing.sides.map(({ name, colour }) => (
        <a
          key={name}
          href={withQuery(path, { side: name })}
          aria-current={name === side || undefined}
        >
          <SideMark colour={colour}>{name}</SideMark>
        </a>
      ))}
    </nav>
  );
}

function SideOrders({ theatre, name }: { theatre: Theatre; name: string }): JSX.Element {
  const { campaign, atlas } = theatre;
  const load = useFront(campaign.id, name);
  const briefing = load.value?.briefing ?? theatre.briefing;
  const side = briefing.sides.find((each) => each.name === name);
  return (
    <CampaignFrame {...theatre} briefing={briefing}>
      {briefing.stage === "playing" && side ? (
        <>
          {briefing.sees_all && <SideLinks briefing={briefing} side={name} />}
          <Loaded from={load}>
            {(front) => (
              <TurnDesk
                campaign={campaign.id}
                atlas={atlas}
                side={side}
                front={front}
                reload={load.reload}
              />
            )}
          </Loaded>
          <PrintButton />
        </>
      ) : (
        <NoOrders {...theatre} briefing={briefing} />
      )}
    </CampaignFrame>
  );
}

export function OrdersPage({ id }: { id: string }): JSX.Element {
  const { query } = useLocation();
  const load = useLoad(id, () => getTheatre(id));
  return (
    <LoadedPage from={load}>
      {(theatre) => {
        const { stage, side, sides, sees_all } = theatre.briefing;
        const picked = sides.find(({ name }) => name === query.side) ?? sides[0];
        const name = side ?? (sees_all && picked?.name);
        return name && stage === "playing" ? (
          <SideOrders key={name} theatre={theatre} name={name} />
        ) : (
          <CampaignFrame {...theatre}>
            <NoOrders {...theatre} />
          </CampaignFrame>
        );
      }}
    </LoadedPage>
  );
}
