// What a hall's wifi does to a page's requests.
import { exchange } from "./client.js";

/** The next such write reaches the server, but its reply does not come back. */
export function loseReply(server, page, method, pattern) {
  let lost = false;
  return page.route(pattern, async (route) => {
    const request = route.request();
    if (lost || request.method() !== method) return route.fallback();
    lost = true;
    const headers = { ...(await request.allHeaders()), host: new URL(request.url()).host };
    const { pathname, search } = new URL(request.url());
    await exchange(server.url + pathname + search, { method, headers, body: request.postData() });
    return route.abort();
  });
}

/** Keeps the next such request waiting. `held` resolves to the way to let it go on. */
export async function holdUp(page, method, url) {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route(url, (route) => {
    if (!hold || route.request().method() !== method) return route.fallback();
    hold(() => route.fallback());
    hold = undefined;
  });
  return { held };
}

/** The next such request gets what an overloaded server says. */
export function turnAway(page, method, pattern) {
  let refused = false;
  const detail = "Adjutant is very busy just now. Try again in a moment.";
  const json = { status: 503, code: "busy", detail, errors: [] };
  return page.route(pattern, (route) => {
    if (refused || route.request().method() !== method) return route.fallback();
    refused = true;
    return route.fulfill({ status: 503, headers: { "retry-after": "1" }, json });
  });
}
