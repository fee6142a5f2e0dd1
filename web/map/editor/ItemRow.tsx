import type { ComponentChildren, JSX } from "preact";

interface Props {
  name: string;
  about?: ComponentChildren;
  picture?: ComponentChildren;
  fault?: string;
  /** Each button's word, and what it does. One with nothing to do is left out. */
  deeds: Record<string, (() => void) | false | undefined>;
}

/** One of a list of things on the map, with what can be done to it. */
export function ItemRow({ name, about, picture, fault, deeds }: Props): JSX.Element {
  return (
    <li class="map-item">
      {picture}
      <div>
        <strong>{name}</strong>
        {about && <small>{about}</small>}
        {fault && <p class="fault">{fault}</p>}
      </div>
      {Object.entries(deeds).map(
        ([word, work]) =>
          work && (
            <button
              key={word}
              type="button"
              class="button quiet"
              aria-label={`${word}: ${name}`}
              onClick={work}
            >
              {word}
            </button>
          ),
      )}
    </li>
  );
}
