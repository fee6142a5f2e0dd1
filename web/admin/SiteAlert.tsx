import type { JSX } from "preact";
import { Notice } from "../components/Notice";
import { get } from "../lib/api";
import type { Schemas } from "../lib/types";
import { useLoad } from "../lib/useLoad";

const PATH = "/site/status";

/** For the home page, since an admin who suspects nothing never opens Status. */
export function SiteAlert(): JSX.Element | null {
  const status = useLoad(PATH, () => get<Schemas["SiteStatus"]>(PATH)).value;
  // A new site's first backup is on its way, and failing to make it is a concern of its own.
  const isNew = status?.database.backup_age_seconds === null;
  const first = status?.concerns.find(({ code }) => !(isNew && code === "no_recent_backup"));
  if (!first) return null;
  return (
    <Notice tone="caution">
      <p>
        <strong>The site needs your attention.</strong> {first.detail}
      </p>
      <a class="button" href="/admin/status">
        See its status
      </a>
    </Notice>
  );
}
