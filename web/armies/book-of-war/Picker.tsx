import type { JSX } from "preact";
import { Dialog } from "../../components/Dialog";
import type { Catalogue } from "./list";

interface Props<T> {
  title: string;
  catalogues: Catalogue[];
  entries: (catalogue: Catalogue) => T[];
  line: (entry: T) => JSX.Element;
  /** A starting point for one that no catalogue has. */
  own: T;
  onPick: (entry: T, own: boolean) => void;
  onClose: () => void;
}

/** Chooses a unit or a general from the catalogues. */
export function Picker<T>({
  title,
  catalogues,
  entries,
  line,
  own,
  onPick,
  onClose,
}: Props<T>): JSX.Element {
  function pick(entry: T): void {
    onPick(entry, entry === own);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {catalogues.map((catalogue) => (
        <div key={catalogue.faction}>
          <h3>{catalogue.faction}</h3>
          <ul class="units">
            {entries(catalogue).map((entry, index) => (
              <li key={index}>
                <button type="button" class="pick" onClick={() => pick(entry)}>
                  {line(entry)}
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <button type="button" class="button" onClick={() => pick(own)}>
        One of my own
      </button>
    </Dialog>
  );
}
