// Runs in the browser, before a page's own scripts, and says what users' text has done to the page.
// `useBrowser` sees to script errors, breaches of the security policy and requests to other hosts.

/** Defines `window.watch`. `texts` are the awkward texts that the page may show. */
export function watchPage(texts) {
  const TURNING = /[\u202a-\u202e\u2066-\u2069]/g;
  const TAIL = /Zq\d+x/g;
  const bare = (text) => text.replace(TURNING, "").replace(/\s/g, "");
  const whole = new Map(texts.map((text) => [text.match(TAIL)?.[0], bare(text)]));
  const faults = new Set();
  const shown = new Set();

  window.alert = (message) => faults.add(`a script ran: ${message}`);
  // Nothing that is pressed may change the club.
  const { fetch } = window;
  let fetching = 0;
  window.fetch = async (url, options) => {
    const asks = /\/(check|preview|odds|read)(\?|$)|\/rulesets\//.test(url);
    if (!asks && (options?.method ?? "GET") !== "GET")
      return Response.json({ code: "refused", detail: "Not now.", errors: [] }, { status: 409 });
    fetching++;
    return fetch(url, options).finally(() => fetching--);
  };
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...where) {
      checkString(text, "the map");
      fillText.call(this, text, ...where);
    };
  }

  function checkWhole(text, where) {
    const written = bare(text);
    for (const tail of new Set(text.match(TAIL))) {
      shown.add(where);
      if (!written.includes(whole.get(tail))) faults.add(`${where} has changed ${tail}`);
    }
    if (/\[object |\[native code/.test(text)) faults.add(`${where} shows an object`);
  }

  function checkString(text, where) {
    checkWhole(text, where);
    if (text.match(TURNING)) faults.add(`${where} has an override`);
  }

  /** A tail stands after an override, as the text that follows a name would. */
  function checkDirection(node) {
    const boxAt = (index) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      return range.getBoundingClientRect();
    };
    for (const { index } of node.data.matchAll(TAIL)) {
      const [first, second] = [boxAt(index), boxAt(index + 1)];
      if (first.top === second.top && first.left > second.left)
        faults.add(`text is turned round in ${node.parentElement.localName}`);
    }
  }

  function look() {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const made = "body script, [onerror], [src=x], [src*='made-up'], [href^=javascript]";
    for (const { localName } of document.querySelectorAll(made))
      faults.add(`text made ${localName}`);
    let text = "";
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      // A story is Markdown, in paragraphs of its own. A `pre` shows a file or a command as it is.
      if (node.parentElement.closest(".battle-story, pre")) continue;
      text += node.data;
      checkDirection(node);
    }
    checkWhole(text, "the page");
    checkString(document.title, "the title");
    for (const name of ["title", "aria-label", "placeholder", "alt", "label"])
      for (const element of document.querySelectorAll(`[${name}]`))
        checkString(element.getAttribute(name), `a ${name}`);
    if (document.documentElement.scrollWidth > innerWidth && matchMedia("screen").matches) {
      const juts = (element) => element.getBoundingClientRect().right > innerWidth;
      const widest = [...document.querySelectorAll("main *")].find(juts);
      faults.add(`it scrolls sideways, at ${widest?.localName}.${widest?.className}`);
    }
  }

  async function settle() {
    for (let quiet = 0; quiet < 2;) {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      quiet = fetching || document.querySelector(".loading, [aria-busy=true]") ? 0 : quiet + 1;
    }
  }

  /** As a link would, which is far quicker than loading afresh. */
  async function visit(address) {
    faults.clear();
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    await settle();
    const heading = document.querySelector("h1")?.textContent;
    if (!heading || /Off the map|cannot be shown/.test(heading)) faults.add("it did not open");
    look();
  }

  /** Presses one button of each kind, and looks at whatever it opens. */
  async function press() {
    const { pathname } = location;
    const kinds = new Set();
    for (const button of document.querySelectorAll("main button[type=button]")) {
      const kind = button.className + button.textContent.replace(/\d|.<img.*/gs, "");
      if (kinds.has(kind) || !button.isConnected || location.pathname !== pathname) continue;
      kinds.add(kind);
      button.click();
      await settle();
      look();
      const close = document.querySelector("dialog [aria-label=Close]");
      if (close) shown.add("a dialog");
      close?.click();
    }
  }

  const report = () => ({ faults: [...faults], shown: [...shown] });
  window.watch = { settle, visit, look, press, report };
}
