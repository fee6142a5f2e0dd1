import type { JSX, RefObject } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useLoad } from "../lib/useLoad";
import { Notice } from "./Notice";

function QrCode({ text }: { text: string }): JSX.Element {
  const { value } = useLoad(text, async () => (await import("uqr")).encode(text, { border: 3 }));
  const squares = value?.data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = value?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares?.join("")} />
    </svg>
  );
}

/** Copies all that is in an input. */
export function CopyButton({
  from,
}: {
  from: RefObject<HTMLInputElement | HTMLTextAreaElement>;
}): JSX.Element {
  const [copied, setCopied] = useState(false);

  function copy(): void {
    from.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain http has no clipboard API
    setCopied(document.execCommand("copy"));
  }

  return (
    <button type="button" class="button primary" aria-live="polite" onClick={copy}>
      {copied ? "Copied" : "Copy"}
    </button>
  );
}

/** A link or token that is shown once, ready to copy. */
export function Secret(props: { label: string; value: string; hint: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <div class="with-button">
        <input
          id={id}
          ref={input}
          class="code"
          readOnly
          value={props.value}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton from={input} />
      </div>
      <p class="hint">{props.hint}</p>
    </div>
  );
}

const isLocal = (url: string): boolean => /^(127\.|localhost$|\[::1\])/.test(new URL(url).hostname);

/** A link to hand to someone else, by copying or scanning it. */
export function SecretLink(props: { label: string; url: string; hint: string }): JSX.Element {
  // A server that was not told its address may know less about it than this browser does.
  const { pathname, hash } = new URL(props.url);
  const url = isLocal(props.url) ? location.origin + pathname + hash : props.url;
  return (
    <>
      <QrCode text={url} />
      <Secret label={props.label} value={url} hint={props.hint} />
      {isLocal(url) && (
        <Notice tone="caution">
          <p>
            This link works only on this computer. For phones in the hall, start Adjutant with{" "}
            <code>make run HALL=1</code>.
          </p>
        </Notice>
      )}
    </>
  );
}
