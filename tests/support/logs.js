// A battle's log, from the API.
import { fileReport, reportOf, side } from "./fixtures.js";
import { sql } from "./postgres.js";

/** A battle with no result, whose sides are each an id or a participant. */
export async function openBattle(reporter, club, game, players, more) {
  const sides = players.map((player) => side(undefined, player));
  const battle = await fileReport(reporter, club, reportOf(sides, { game, ...more }));
  const events = `${battle.path}/events`;
  const table = (client) => client.get(`${battle.path}/table`);
  /** The event as a body, to follow the newest. */
  const next = async (event) => ({ after: (await table(reporter)).seq, ...event });
  const send = async (client, type, details, rest) =>
    client.create(events, await next({ type, details, ...rest }));
  return {
    ...battle,
    events,
    table,
    next,
    send,
    /** Saves an army as the client's, and brings it for the player. */
    async bring(client, player, army) {
      const { id } = await client.create("/armies", army);
      await client.put(`${battle.path}/lists/${player}`, { army: id });
      return id;
    },
    async start(proposer, opponent, terms) {
      await send(proposer, "start", terms);
      return send(opponent, "agree");
    },
  };
}

/** Lengthens a log to `last` events at once, unannounced, with copies of its newest. */
export function repeatLastEvent(server, battle, last) {
  const columns = "type, side, player_id, text, details, secret, play, says, upshot";
  sql(
    server.database,
    `INSERT INTO battle_events (battle_id, seq, ${columns})
     SELECT battle_id, n, ${columns}
     FROM (SELECT * FROM battle_events WHERE battle_id = '${battle.id}' ORDER BY seq DESC LIMIT 1) e,
          generate_series(seq + 1, ${last}) n;
     UPDATE battle_logs SET game = jsonb_set(game::jsonb, '{seq}', '${last}')
     WHERE battle_id = '${battle.id}'`,
  );
}
