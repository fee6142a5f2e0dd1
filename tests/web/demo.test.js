import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  button,
  choose,
  field,
  heading,
  inspect,
  link,
  sees,
  tableOf,
  useBrowser,
} from "../support/browser.js";
import { signUp } from "../support/client.js";
import { useServer } from "../support/server.js";

describe("the sample club", () => {
  const server = useServer("--demo");
  const { open, openAs } = useBrowser(server);

  it("can be looked round with no login, and says that it is a sample", async () => {
    const page = await open("/");
    await link(page, "Look round").click();
    await sees(page, "This club and its players are made up.");
    await inspect(page, "demo-club");
    await link(page, "The Fenland League").click();
    await heading(page, "The Fenland League");
    assert.equal((await tableOf(page))[0], "1 Marian Holt 3 2 1 0 7");
    await inspect(page, "demo-league");
    await link(page, /The ford at Withy End/).click();
    await sees(page, "The pikes held the ford");
    await inspect(page, "demo-battle");
    await page.goBack();
    await heading(page, "The Fenland League");

    await page.goBack();
    await link(page, "The Sarn Valley, 1809").click();
    await link(page, "Open the sandbox").waitFor();
    await sees(page.getByRole("region", { name: "Background" }), "The armistice ran out");
    await inspect(page, "demo-campaign");
    await link(page, "Watch the replay").click();
    await heading(page, "The Curlew Landings");
    await button(page, "Play").waitFor();
    await inspect(page, "demo-replay");
  });

  it("can be searched, with the filters kept in the address", async () => {
    const page = await open("/battles");
    await link(page, "search the sample club's").click();
    await sees(page, "Toll bridge");
    await page.getByText("More filters").click();
    await choose(page, "Player", "wronska", "Zofia Wrońska");
    await field(page, "Result").selectOption("Won");
    await field(page, "Titles and stories").pressSequentially("two evenings");
    await page.waitForURL(/evenings/);
    await page.reload();
    await sees(page, "The bridge at Lodi");
    assert.equal(await page.locator(".battle-row").count(), 1);
    assert.equal(await field(page, "Titles and stories").inputValue(), "two evenings");
    await inspect(page, "demo-search");
  });

  it("can be exported from the API's page, which shows a reply that is not JSON", async () => {
    const page = await open("/developers#listBattles");
    const operation = page.locator("#listBattles");
    const { demo_club } = await (await fetch(`${server.url}/api/v1/site`)).json();
    await field(operation, "club").fill(demo_club);
    await field(operation, "format").fill("csv");
    await button(operation, "Send GET").click();
    await sees(operation, "200 OK");
  });

  it("lets a visitor play, in that club alone", async () => {
    const page = await open("/");
    await button(page, "Try it as a player").click();
    await link(page, /The Bridge Guard/).click();
    await sees(page, "830 of 1,000 points");
    await inspect(page, "demo-army");

    await link(page, "Home").click();
    await link(page, /A first command/).click();
    await button(page, "Confirm the result").click();
    await sees(page, "This result stands.");
    await link(page, "The Fenland League").click();
    assert.ok((await tableOf(page)).some((row) => /Visitor \d+ 1 1 0 0 3$/.test(row)));

    await page.goto("/clubs/new");
    await sees(page, "A visitor stays in the sample club.");
  });

  it("can be deleted by the admin", async () => {
    await signUp(server, "Admin");
    const page = await openAs("Admin", "/admin");
    await button(page, "Delete the sample club").click();
    await button(page.getByRole("dialog"), "Delete the sample club").click();
    await page
      .getByRole("heading", { name: "The sample club", exact: true })
      .waitFor({ state: "detached" });

    const stranger = await open("/");
    await link(stranger, "Sign up").waitFor();
    assert.equal(await link(stranger, "Look round").count(), 0);
  });
});
