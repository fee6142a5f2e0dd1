// How full an account is.
import { sql } from "./postgres.js";

export const MB = 1000 * 1000;

export const usedBy = async (client) => (await client.get("/account/storage")).used;

/** What an action adds to the account's use. */
export async function costTo(client, action) {
  const before = await usedBy(client);
  await action();
  return (await usedBy(client)) - before;
}

/** Gives the account a limit of 100 MB, and counts all but `room` bytes of it as used. */
export const leaveRoom = (server, { user }, room) =>
  sql(
    server.database,
    `UPDATE storage SET own_limit_mb = 100, used = ${100 * MB - room} WHERE account_id = '${user.id}'`,
  );
