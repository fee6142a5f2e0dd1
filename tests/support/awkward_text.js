// Two vocabularies of awkward text. Each gives a text for a field, of at most so many characters.

/** What steers a terminal or turns text round: controls but tabs and line ends, and overrides. */
// eslint-disable-next-line no-control-regex
export const STEERING = /[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/;
/** The end of each hostile text. It comes after an override, which would turn it round. */
export const TAIL = /Zq\d+x/g;

const FORMULA_STARTS = ["=", "+", "-", "@"];
const MARKUP = `<img src=x onerror=alert(1)>"'\\%s%n;=1{actor}$&/#\x9b`;
const PIECES = [
  "');DROP TABLE x;--",
  " _%:*&|!(",
  "[a](javascript:alert(2))",
  "![b](http://made-up.test/b.png)",
  "</svg></title><script>alert(3)</script>",
  "&amp;${7}{{7}}\u2028\u2067",
];
const LINES = "\r\nEND:VEVENT\r\n\r\nid: 99\ndata: {}\n\n\t=SUM(1)\n @A1\n# Turn 9\n";
/** Only fields as long as this take more than one line, and of those all but a summary. */
const PROSE = 1000;

export function hostileText() {
  let count = 0;
  return (field, most) => {
    const tail = `\u202eZq${++count}x`;
    let text = FORMULA_STARTS[count % FORMULA_STARTS.length] + MARKUP;
    if (most >= PROSE && !field.endsWith(".summary")) text = `  ${text}${LINES}`;
    for (const index of PIECES.keys()) {
      const piece = PIECES[(count + index) % PIECES.length];
      if ((text + piece + tail).length <= most) text += piece;
    }
    return text + tail;
  };
}

const INHERITED = [
  ...new Set(["__proto__", "constructor", ...Object.getOwnPropertyNames(Object.prototype)]),
];
/** Fields whose texts must differ from each other's, as well as from their own. */
const KINDS = [/\.id$/, /side$/, /username|^(Guest|Player)Input/];

/** The names that every object has, for pages that would use a name as a key. */
export function inheritedNames() {
  const counts = new Map();
  return (field) => {
    const kind = KINDS.find((pattern) => pattern.test(field)) ?? field;
    const count = counts.get(kind) ?? 0;
    counts.set(kind, count + 1);
    return INHERITED[count] ?? `${INHERITED[count % INHERITED.length]} ${count}`;
  };
}
