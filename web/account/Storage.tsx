import type { JSX } from "preact";
import { Loaded } from "../components/Loaded";
import { Notice } from "../components/Notice";
import { Section } from "../components/Page";
import { get } from "../lib/api";
import { formatBytes } from "../lib/format";
import type { Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";

const PATH = "/account/storage";
const NEARLY_FULL = 0.9;

export function StorageGauge({ used, limit }: { used: number; limit: number }): JSX.Element {
  return (
    <div class={used >= NEARLY_FULL * limit ? "gauge caution" : "gauge good"}>
      <span>
        {formatBytes(used)} of {formatBytes(limit)} used
      </span>
      <div aria-hidden>
        <div style={{ width: `${Math.min(100, (100 * used) / limit)}%` }} />
      </div>
    </div>
  );
}

export function Storage(): JSX.Element {
  const storage = useLoad(PATH, () => get<Schemas["Storage"]>(PATH));
  return (
    <Section title="Storage">
      <Loaded from={storage}>
        {({ used, limit }) => (
          <>
            <StorageGauge used={used} limit={limit} />
            {used >= NEARLY_FULL * limit && (
              <Notice tone="caution">
                You have {used < limit ? "little" : "no"} room left. Delete something, or ask the
                site's admin for more.
              </Notice>
            )}
          </>
        )}
      </Loaded>
      <p class="hint">
        Whatever you add counts, and a map campaign does so in steps of 10 MB. Deleting a photo, an
        army or an import gives its room back.
      </p>
    </Section>
  );
}
