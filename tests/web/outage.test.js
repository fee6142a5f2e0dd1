import { describe, it } from "node:test";
import { button, heading, inspect, sees, useBrowser } from "../support/browser.js";
import { foundClub, useAccounts } from "../support/fixtures.js";
import { databaseUrl, sql } from "../support/postgres.js";
import { useServer } from "../support/server.js";

describe("a page while the database is down", () => {
  const server = useServer();
  const [ann] = useAccounts(server, "ann");
  const { openAs } = useBrowser(server);

  it("loads, says so, and goes on from the same place afterwards", async () => {
    const club = await foundClub(ann);
    const page = await openAs("ann", club.path);
    const name = sql(server.database, "SELECT current_database()");
    const admin = (statement) => sql(databaseUrl("postgres"), statement);
    admin(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false;
           SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '${name}'`);
    await page.reload();
    await heading(page, "This page cannot be shown");
    await sees(page, "The database is not answering.");
    await inspect(page, "database-down");

    admin(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await button(page, "Try again").click();
    await heading(page, club.name);
  });
});
