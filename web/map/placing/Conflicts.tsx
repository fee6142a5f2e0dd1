import type { JSX } from "preact";
import { Notice } from "../../components/Notice";
import type { Misfit } from "../../leagues/types";
import { getAll } from "../../lib/api";
import { useLoad } from "../../lib/useLoad";

/** What corrections have left for a ruling to mend. It is read again when `occasion` changes. */
export function Conflicts(props: { campaign: string; occasion: string }): JSX.Element | null {
  const path = `/campaigns/${props.campaign}/misfits`;
  const { value = [] } = useLoad(path + props.occasion, () => getAll<Misfit>(path));
  const onTheMap = value.filter(({ player }) => !player);
  if (!onTheMap.length) return null;
  return (
    <Notice tone="caution">
      <ul class="ruling-lines" aria-label="Needs a ruling">
        {onTheMap.map(({ key, detail }) => (
          <li key={key}>{detail}</li>
        ))}
      </ul>
    </Notice>
  );
}
