import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { gunzipSync } from "node:zlib";
import {
  button,
  field,
  fill,
  heading,
  inspect,
  link,
  sees,
  useBrowser,
} from "../support/browser.js";
import { contractOf, exchange } from "../support/client.js";
import { useAccounts } from "../support/fixtures.js";
import { useServer } from "../support/server.js";

describe("the shell", () => {
  const server = useServer("--demo");
  useAccounts(server, "Anna");
  const { open, openAs } = useBrowser(server);
  const fetched = (path, headers) => exchange(server.url + path, { headers });

  it("needs under 150 kB for the first page", async () => {
    const page = await open("/");
    await sees(page, "None yet");
    await page.evaluate(() => document.fonts.ready);
    const sizes = await page.evaluate(() =>
      performance.getEntries().flatMap((entry) => entry.transferSize ?? []),
    );
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total > 30_000 && total < 150_000, `${total} bytes`);
  });

  it("sends its scripts and styles compressed, to be kept for a year", async () => {
    const assets = String((await fetched("/")).bytes).match(/\/assets\/[^"]+/g);
    assert.ok(assets.length >= 3);
    for (const path of assets) {
      const [plain, packed] = [
        await fetched(path),
        await fetched(path, { "accept-encoding": "gzip" }),
      ];
      assert.deepEqual(gunzipSync(packed.bytes), plain.bytes);
      assert.equal(packed.headers["content-encoding"], "gzip");
      assert.equal(packed.headers["cache-control"], "public, max-age=31536000, immutable");
    }
  });

  it("gives every page the same shell, which is checked each time", async () => {
    const { headers, bytes } = await fetched("/");
    assert.equal(headers["cache-control"], "no-cache");
    assert.deepEqual((await fetched("/clubs/new")).bytes, bytes);
    assert.equal((await fetched("/", { "if-none-match": headers.etag })).status, 304);
    assert.equal((await fetched("/assets/missing.js")).status, 404);
  });

  it("runs no inline script, by its content security policy", async () => {
    const policy = (await fetched("/")).headers["content-security-policy"];
    assert.match(policy, /^default-src 'none'; script-src 'self'; style-src 'self';/);
    assert.doesNotMatch(policy, /unsafe|\*|http/);
  });

  it("follows the device's theme, unless one is chosen", async () => {
    const page = await open("/", { colorScheme: "dark" });
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(20, 26, 23)");
    await page.getByLabel("Theme").selectOption("Light");
    await page.reload();
    assert.equal(await paper(), "rgb(242, 237, 222)");
  });

  it("says when there is no such page", async () => {
    await heading(await open("/no/such/page"), "Off the map");
  });

  it("has a page that lists every route, and tries one", async () => {
    const page = await openAs("Anna");
    await link(page, "The API").click();
    await heading(page, "The API");
    assert.equal(
      await page.locator("details").count(),
      (await contractOf(server)).operations.length,
    );

    const operation = page.locator("#createClub");
    await operation.locator("summary").click();
    assert.deepEqual(JSON.parse(await field(operation, "Body").inputValue()), { name: "" });
    await fill(operation, { Body: '{"name": "Made by hand"}' });
    await button(operation, "Send POST").click();
    await sees(operation, /201 Created.*"name": "Made by hand"/s);
    await inspect(page, "api");
  });
});
