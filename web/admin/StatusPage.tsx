import type { JSX } from "preact";
import { StorageGauge } from "../account/Storage";
import { Loaded, NotFound } from "../components/Loaded";
import { Notice, Stamp } from "../components/Notice";
import { Page, Section } from "../components/Page";
import { get } from "../lib/api";
import { counted, dotted, formatBytes, formatInstant, formatNumber } from "../lib/format";
import { useSession } from "../lib/session";
import type { Schemas } from "../lib/types";
import { useLoad, type Load } from "../lib/useLoad";
import { usePoll } from "../lib/usePoll";
import { OwnLimitButton } from "./StorageLimits";

type Status = Schemas["SiteStatus"];

const PATH = "/site/status";
const REFRESH_MS = 10_000;
const ABOUT_BACKUPS = ["backup_failed", "no_recent_backup"];

function formatSpan(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return "under a minute";
  if (minutes < 120) return counted(minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? counted(hours, "hour") : counted(Math.floor(hours / 24), "day");
}

function Figures(props: {
  title: string;
  rows: Record<string, string | number>;
  hint?: string;
}): JSX.Element {
  return (
    <Section title={props.title}>
      <dl class="card readings">
        {Object.entries(props.rows).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{typeof value === "number" ? formatNumber(value) : value}</dd>
          </div>
        ))}
      </dl>
      {props.hint && <p class="hint">{props.hint}</p>}
    </Section>
  );
}

function Concerns({ from }: { from: Load<Status> }): JSX.Element {
  const concerns = from.value?.concerns ?? [];
  if (from.problem)
    return <Notice tone="bad">{from.problem.reason} These figures are out of date.</Notice>;
  if (!concerns.length) return <Notice tone="good">Nothing needs your attention.</Notice>;
  return (
    <Section title="Needs your attention">
      {concerns.map(({ code, detail }) => (
        <Notice key={code} tone="caution">
          <p>{detail}</p>
          {ABOUT_BACKUPS.includes(code) && (
            <a class="button" href="/admin">
              Go to the backups
            </a>
          )}
        </Notice>
      ))}
    </Section>
  );
}

function DatabaseFigures({ database, counts }: Status): JSX.Element {
  const { free_disk: disk, backup_age_seconds: age } = database;
  const noBackup = disk === null ? "Not kept here" : "None";
  const { site } = useSession();
  return (
    <Figures
      title="The database"
      hint={site.demo_club ? "The sample club and its visitors are not counted." : undefined}
      rows={{
        Accounts: counts.accounts,
        Clubs: counts.clubs,
        Battles: `${counts.battles_estimated ? "about " : ""}${formatNumber(counts.battles)}`,
        Size: formatBytes(database.bytes),
        "Free disk": disk === null ? "Unknown" : formatBytes(disk),
        "Newest backup": age === null ? noBackup : `${formatSpan(age)} ago`,
        PostgreSQL: database.version,
        Connections: `${database.connections} of ${database.most_connections}`,
      }}
    />
  );
}

function ServerFigures({ server }: Status): JSX.Element {
  const { replies } = server;
  return (
    <>
      <Figures
        title="This server"
        rows={{
          Version: server.version,
          "Running for": formatSpan(server.uptime_seconds),
          "Open connections": server.connections,
          "Screens following a battle": server.streams,
          "Exports under way": server.exports,
          "Database connections busy": `${server.pool_in_use} of ${server.pool_size}`,
        }}
      />
      <Figures
        title="Replies since it started"
        hint="Some refusals are normal, such as for a wrong password. The last two rows should stay at 0."
        rows={{
          "Done (2xx)": replies.successful,
          "Unchanged (3xx)": replies.redirected,
          "Asked too often (429)": replies.too_often,
          "Refused (other 4xx)": replies.refused - replies.too_often,
          "Turned away (503)": replies.unavailable,
          "Failed (other 5xx)": replies.failed - replies.unavailable,
        }}
      />
    </>
  );
}

function Servers({ servers }: Status): JSX.Element {
  return (
    <Section title="Servers on this database">
      <ul class="rows">
        {servers.map(({ host, address, version, public_url, started_at, answering }) => (
          <li key={host + address} class="row">
            <div>
              <strong>{host}</strong>
              <small>{dotted(address, version, `since ${formatInstant(started_at)}`)}</small>
              <small>Its links lead to {public_url}</small>
            </div>
            {answering && servers.length > 1 && <Stamp>This one</Stamp>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function LargestAccounts({ from }: { from: Load<Status> }): JSX.Element {
  return (
    <Section title="Largest accounts">
      <ul class="rows">
        {from.value?.largest_accounts.map((account) => (
          <li key={account.id} class="row">
            <div class="large-account">
              <strong>{account.username}</strong>
              <StorageGauge {...account} />
            </div>
            <OwnLimitButton account={account} onSaved={from.reload} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function LiveStatus(): JSX.Element {
  const status = useLoad(PATH, () => get<Status>(PATH));
  usePoll(status.reload, REFRESH_MS);

  return (
    <Loaded from={status}>
      {(loaded) => (
        <>
          <Concerns from={status} />
          <div class="columns">
            <div class="stack">
              <DatabaseFigures {...loaded} />
              <LargestAccounts from={status} />
            </div>
            <div class="stack">
              <ServerFigures {...loaded} />
              <Servers {...loaded} />
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

export function StatusPage(): JSX.Element {
  if (!useSession().user?.admin) return <NotFound />;
  return (
    <Page title="Status" back={{ href: "/admin", label: "Site admin" }}>
      <LiveStatus />
    </Page>
  );
}
