import type { JSX } from "preact";
import { Loaded } from "../components/Loaded";
import { Page } from "../components/Page";
import { PrintButton } from "../components/PrintButton";
import { formatDay } from "../lib/format";
import { StaleNotice, Tables } from "./Tables";
import { useNight } from "./useNight";

/** The tables alone, large enough to read across a hall. */
export function WallPage({ id }: { id: string }): JSX.Element {
  const load = useNight(id);
  return (
    <div class="wall">
      <Page
        title="Tonight's tables"
        about={load.value && formatDay(load.value.day)}
        back={{ href: `/clubs/${id}/tonight`, label: "Tonight" }}
        actions={<PrintButton />}
      >
        <StaleNotice from={load} />
        <Loaded from={load}>{(night) => <Tables night={night} />}</Loaded>
      </Page>
    </div>
  );
}
