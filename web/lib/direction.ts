// An override in a name would turn round the rest of any sentence that it stands in.
import { options } from "preact";

const TURNING = /[\u202a-\u202e\u2066-\u2069]/g;
const SHOWN = ["children", "title", "aria-label", "placeholder", "alt", "label"];

/** Without Unicode's embeddings, overrides and isolates. Hebrew and Arabic need none of them. */
export const unturned = (text: string): string => text.replace(TURNING, "");

/** For every element that is drawn. The data stays as it was typed, since names are also keys. */
export function drawTextUnturned(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode) => {
    const props = vnode.props as Record<string, unknown> | string;
    if (typeof props === "string") Object.assign(vnode, { props: unturned(props) });
    else if (typeof vnode.type === "string")
      for (const name of SHOWN)
        if (typeof props[name] === "string") props[name] = unturned(props[name]);
    next?.(vnode);
  };
}
