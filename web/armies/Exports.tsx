import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Segments } from "../components/fields";
import { Loaded } from "../components/Loaded";
import { CopyButton } from "../components/Secret";
import { API, getText } from "../lib/api";
import { useLoad } from "../lib/useLoad";

const formats = [
  ["text", "Plain text"],
  ["markdown", "Markdown"],
] as const;

/** The list to paste into a chat, and its files. `path` is the army's in the API. */
export function Exports({ path, revision }: { path: string; revision: number }): JSX.Element {
  const [format, setFormat] = useState<"text" | "markdown">("text");
  const area = useRef<HTMLTextAreaElement>(null);
  const address = `${path}/export?format=${format}`;
  const text = useLoad(address + String(revision), () => getText(address));
  return (
    <div class="card stack tight">
      <Segments
        label="For a chat"
        name="format"
        options={formats}
        value={format}
        onChange={setFormat}
      />
      <Loaded from={text}>
        {(value) => (
          <textarea
            ref={area}
            class="army-text"
            aria-label="The list as text"
            rows={9}
            readOnly
            value={value}
          />
        )}
      </Loaded>
      <div class="buttons">
        <CopyButton key={format} from={area} />
        <a class="button" href={API + address} download>
          Download
        </a>
        <a class="button" href={`${API}${path}/export`} download>
          Download to import again
        </a>
      </div>
    </div>
  );
}
