// Drives the system's Chromium as a phone in a hall would meet the site: by name, over plain http.
// With SCREENSHOTS=DIR, each inspected page is saved there at both widths.
import axe from "axe-core";
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { PASSWORD } from "./client.js";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const places = ["chromium", "chromium-browser"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? places.find(existsSync);
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      "--host-resolver-rules=MAP hall.test 127.0.0.1, MAP * ~NOTFOUND",
      "--no-proxy-server",
      "--disable-quic",
      "--disable-gpu",
    ],
  });

/** Inside a `describe`. `open` gives a new person's phone; script errors on any fail the suite. */
export function useBrowser(server, { keepPages = false } = {}) {
  let browser;
  const errors = [];
  before(async () => {
    browser = await launchChromium();
  });
  after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });

  // Pages left open would go on drawing and retrying, and slow the tests that follow.
  if (!keepPages)
    afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

  const origin = () => server.url.replace("127.0.0.1", "hall.test");
  async function open(path = "/", options = {}) {
    const context = await browser.newContext({
      viewport: PHONE,
      baseURL: origin(),
      locale: "en-GB",
      ...options,
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => {
      const refusal = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !refusal) errors.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(data:|https?:\/\/hall\.test:)/.test(request.url())) errors.push(request.url());
    });
    await page.goto(path);
    return page;
  }

  async function openAs(username, path = "/") {
    const page = await open(`/login?next=${encodeURIComponent(path)}`);
    await logIn(page, username);
    return page;
  }
  return { open, openAs };
}

export const button = (within, name) =>
  within.getByRole("button", { name, exact: typeof name === "string" });
export const link = (within, name) =>
  within.getByRole("link", { name, exact: typeof name === "string" });
export const field = (within, label) =>
  within.getByLabel(label, { exact: true }).filter({ visible: true });
export const sees = (within, text) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();
export const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

export async function fill(within, values) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

/** Types into a combobox, and takes one of its suggestions. */
export async function choose(page, label, typed, name) {
  await field(page, label).fill(typed);
  await page.getByRole("option", { name, exact: true }).click();
}

export async function logIn(page, username, password = PASSWORD) {
  await fill(page, { Username: username, Password: password });
  await button(page, "Log in").click();
  await link(page, "Account").waitFor();
}

/** The rows of a league's table, as text. */
export async function tableOf(page) {
  await page.getByRole("table").first().waitFor();
  const rows = await page.getByRole("table").first().locator("tbody tr").allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, " ").trim());
}

async function accessibilityFaults() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}

/** Fails if the page, as it stands, has a serious axe finding, scrolls sideways or shows an id. */
export async function inspect(page, name) {
  await page.waitForFunction(() => !document.querySelector(".loading, [aria-busy=true]"));
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [viewport, colorScheme] of [
    [DESKTOP, "dark"],
    [PHONE, "light"],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    // Until a frame is drawn in it, axe could read some colours from the last theme.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const where = `${name}, at ${viewport.width} px`;
    assert.deepEqual(await page.evaluate(accessibilityFaults), [], where);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      viewport.width,
      where,
    );
    if (process.env.SCREENSHOTS) {
      await page.evaluate(() => scrollTo(0, 0));
      const path = join(process.env.SCREENSHOTS, `${name}-${viewport.width}.png`);
      await page.screenshot({ path, fullPage: !(await page.getByRole("dialog").count()) });
    }
  }
  // Only the API's page has a `pre`, in which it shows replies as they are.
  let text = await page.locator("body").innerText();
  for (const reply of await page.locator("pre").allInnerTexts()) text = text.replace(reply, "");
  await page.emulateMedia({ colorScheme: null });
  assert.doesNotMatch(text, /[0-9a-f]{8}-[0-9a-f]{4}-|undefined|\[object/, name);
}
