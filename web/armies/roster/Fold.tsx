import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { Roster } from "./context";

interface Props {
  id: string;
  title: ComponentChildren;
  about?: string | null;
  price?: ComponentChildren;
  /** Stands in for the children while they are folded away. */
  gist?: string;
  children: ComponentChildren;
}

/** A line that opens on a tap. It is not a `details`, since a closed one would not print. */
export function Fold({ id, title, about, price, gist, children }: Props): JSX.Element {
  const { opened, toggle } = useContext(Roster);
  const open = opened.has(id);
  return (
    <>
      <div class="roster-line">
        <div class="roster-head">
          <div>
            <h3>
              <button type="button" aria-expanded={open} onClick={() => toggle(id)}>
                {title}
              </button>
            </h3>{" "}
            {about && <small>{about}</small>}
          </div>
          {price}
        </div>
        {!open && gist && <p class="roster-gist screen-only">{gist}</p>}
        <Icon name="down" />
      </div>
      <div class={open ? "roster-body" : "roster-body print-only"}>{children}</div>
    </>
  );
}
