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
