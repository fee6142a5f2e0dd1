// The page that the players hold at the table, and that spectators watch.
import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { useRef } from "preact/hooks";
import { useInks } from "../battles/mapSides";
import { battleName } from "../battles/words";
import { sideClass } from "../components/Counter";
import { Dialog } from "../components/Dialog";
import { LoadedPage } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { withQuery } from "../lib/api";
import { gameName, useSession } from "../lib/session";
import { eventOf } from "./answers";
import { Armies } from "./Armies";
import { HandOver, Memos, Prompt, SideSwitch } from "./Briefing";
import { Latest } from "./Latest";
import { Log } from "./Log";
import { LogEntry, undoneIn } from "./LogEntry";
import { Muster } from "./Muster";
import { Dock, MainOffers } from "./Offers";
import { Proposal } from "./Proposal";
import { Scoreboard } from "./Scoreboard";
import { SendingNotice } from "./SendingNotice";
import { ShareButton } from "./ShareButton";
import { Sheet } from "./Sheet";
import { tableSystems } from "./systems";
import type { LogEvent, Offer } from "./types";
import { withUnitShortcut } from "./unitOffers";
import { useActingSide } from "./useActingSide";
import { useLiveTable, type LiveTable, type Scene } from "./useLiveTable";
import { useSender } from "./useSender";
import { useSheet } from "./useSheet";

function Watching(): JSX.Element {
  const { user } = useSession();
  return (
    <p class="hint">
      You are watching.{" "}
      {!user && <a href={withQuery("/login", { next: location.pathname })}>Log in to play</a>}
    </p>
  );
}

function AtTheTable({ live, ...scene }: Scene & { live: LiveTable }): JSX.Element {
  const { battle, events } = scene;
  const system = tableSystems[scene.table.rules ?? battle.game];
  const table = withUnitShortcut(scene.table, system?.shortcut);
  const { route } = useLocation();
  const inks = useInks(battle);
  const home = `/battles/${battle.id}`;
  const sheet = useSheet(battle.id, table);
  const acting = useActingSide(battle.id, table, events, !!sheet.draft);
  const prompts = useRef({ shown: "", answered: "" });
  const sender = useSender(battle.id, {
    reload: live.reload,
    onStored({ type, faces }) {
      sheet.sent(type);
      if (type === "end") route(home);
      // With no dice and no new prompt to read, the next tap may be in the next unit's row.
      else
        requestAnimationFrame(() => {
          if (faces.length || prompts.current.shown !== prompts.current.answered) scrollTo(0, 0);
        });
    },
  });

  function onTake(offer: Offer): void {
    if (sender.sending) return;
    sender.dismiss();
    prompts.current.answered = offer.unit === null && table.rules ? "" : prompts.current.shown;
    if (offer.questions.length || offer.rolls) sheet.open(offer);
    else sender.send(eventOf(offer, {}, table.seq));
  }

  const { side, covered } = acting;
  const names = table.sides.map(({ name }) => name);
  const briefing = (!covered && table.sides[side ?? -1]?.briefing) || table.briefing;
  prompts.current.shown = briefing.prompt;
  const offers = covered ? [] : table.offers.filter((offer) => offer.side === side);
  const { widgets = {}, Panel } = system ?? {};
  const mustering = table.stage === "waiting" && table.live;
  // Until the lists are in, the only start on offer is one that goes without the referee.
  const awaitsLists = mustering && !!system && table.sides.some(({ listed }) => !listed);
  const refereed = table.stage === "playing" && table.live && table.rules && !table.rules_changed;
  const undone = undoneIn(events);
  const draw = (event: LogEvent): JSX.Element => (
    <LogEntry
      event={event}
      names={names}
      undone={undone.has(event.seq)}
      discreet={table.live && (covered || event.side !== side)}
    />
  );

  return (
    <div class={`at-table ${side === null ? "" : sideClass(side)}`} style={inks}>
      <Page title={battleName(battle)} back={{ href: home, label: gameName(battle.game) }}>
        <div class="table-play stack tight" aria-busy={!!sender.sending && !sender.delayed}>
          <Scoreboard table={table} phase={briefing.phase} inTouch={!live.problem} />
          {table.proposal?.seq !== table.seq && <Latest {...{ events, side, draw }} />}
          <Proposal {...{ table, side, events, draw, onTake }} offers={table.offers} />
          {mustering && <Muster battle={battle} table={table} reload={live.reload} />}
          {acting.sides.length > 1 && !mustering && <SideSwitch table={table} acting={acting} />}
          {covered ? (
            <HandOver name={names[side ?? -1] ?? ""} onDone={acting.uncover} />
          ) : (
            <Prompt briefing={briefing} />
          )}
          {!table.live && (
            <a class="button primary" href={home}>
              See the report
            </a>
          )}
          {briefing.memos.length > 0 && <Memos table={table} briefing={briefing} />}
          {Panel && refereed && <Panel {...{ table, briefing }} side={covered ? null : side} />}
          <MainOffers {...{ table, offers, onTake }} leads={!table.proposal && !awaitsLists} />
          {table.live && !table.offers.length && <Watching />}
          {mustering && <ShareButton />}
        </div>
        <div class="table-record stack">
          <Log events={events} loadEarlier={live.loadEarlier} draw={draw} />
          {table.units.length > 0 && (
            <Section title="Armies">
              <Armies names={names} groups={table.groups} units={table.units} />
              {system?.armiesHint && <p class="hint">{system.armiesHint}</p>}
            </Section>
          )}
          {table.live && !mustering && <ShareButton />}
        </div>
        <div class="table-foot">
          {!sheet.draft && <SendingNotice sender={sender} />}
          {!sheet.draft && sender.refusal && (
            <Notice tone="bad">
              <p>{sender.refusal.reason}</p>
              <button type="button" class="button quiet" onClick={sender.dismiss}>
                Dismiss
              </button>
            </Notice>
          )}
          {offers.length > 0 && <Dock {...{ table, offers, onTake }} />}
        </div>
        {sheet.draft && !covered && (
          <Dialog
            title={sheet.draft.title}
            browsing={sheet.draft.type !== "note"}
            onClose={sheet.close}
          >
            {table.seq > sheet.draft.seq && !sender.sending && (
              <section class="meanwhile" aria-label="Meanwhile">
                <small>Meanwhile</small>
                {events.slice(-1).map(draw)}
              </section>
            )}
            {sheet.offer && (
              <Sheet
                {...{ table, widgets, sender }}
                battle={battle.id}
                offer={sheet.offer}
                filled={sheet.draft}
                onChange={sheet.change}
              />
            )}
            {!sheet.offer && !sender.sending && (
              <Notice tone="caution">Play has moved on, so this cannot be done now.</Notice>
            )}
            {!sheet.offer && <SendingNotice sender={sender} />}
          </Dialog>
        )}
      </Page>
    </div>
  );
}

export function TablePage({ id }: { id: string }): JSX.Element {
  const live = useLiveTable(id);
  return <LoadedPage from={live}>{(scene) => <AtTheTable {...scene} live={live} />}</LoadedPage>;
}
