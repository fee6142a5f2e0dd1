// Every page's address.
import { Fragment, type JSX } from "preact";
import { Route, Router, useLocation, useRoute } from "preact-iso/router";
import { AccountPage } from "../account/AccountPage";
import { JoinPage } from "../account/JoinPage";
import { LogInPage, SignUpPage } from "../account/LoginPages";
import { ResetPage } from "../account/ResetPage";
import { AdminPage } from "../admin/AdminPage";
import { ArmiesPage, ClubArmiesPage } from "../armies/ArmiesPage";
import { ArmyPage } from "../armies/ArmyPage";
import { ImportPage } from "../armies/ImportPage";
import { NewArmyPage } from "../armies/NewArmyPage";
import { SharedArmyPage } from "../armies/ReadOnlyArmy";
import { BattlePage } from "../battles/BattlePage";
import { ListAsPlayedPage } from "../battles/ListAsPlayedPage";
import { CorrectPage, ReportPage } from "../battles/ReportPages";
import { ClubPage } from "../clubs/ClubPage";
import { ClubsPage, NewClubPage } from "../clubs/ClubsPage";
import { PlayersPage } from "../clubs/PlayersPage";
import { SettingsPage } from "../clubs/SettingsPage";
import { LoadedPage, NotFound } from "../components/Loaded";
import { HomePage } from "../home/HomePage";
import { EditLeaguePage, NewLeaguePage } from "../leagues/LeagueForm";
import { LeaguePage } from "../leagues/LeaguePage";
import { useSession } from "../lib/session";
import { useLoad } from "../lib/useLoad";
import { RulesPage, SystemPage } from "../rules/RulesPages";

interface Ids {
  id: string;
  part: string;
}

type Row = [path: string, Page: (ids: Ids) => JSX.Element, needs?: "login"];

/** Fetched only by those who open it. */
function DevelopersPage(): JSX.Element {
  const code = useLoad("developers", () => import("../developers/ApiPage"));
  return <LoadedPage from={code}>{({ ApiPage }) => <ApiPage />}</LoadedPage>;
}

/** The same, for importing a club's battles. */
function ImportBattlesPage({ id }: Ids): JSX.Element {
  const code = useLoad("imports", () => import("../imports/ImportPage"));
  return <LoadedPage from={code}>{({ ImportPage: Page }) => <Page id={id} />}</LoadedPage>;
}

type CataloguePages = typeof import("../catalogues/pages");

/** The same, for one of the catalogues' pages. */
function cataloguePage(name: keyof CataloguePages): Row[1] {
  return function CataloguePage(ids) {
    const code = useLoad(name, async () => (await import("../catalogues/pages"))[name]);
    return <LoadedPage from={code}>{(Page) => <Page {...ids} />}</LoadedPage>;
  };
}

function recordsPage(name: "ExplorerPage" | "PlayerPage"): Row[1] {
  return function RecordsPage(ids) {
    const code = useLoad(name, async () => (await import("../records/pages"))[name]);
    return <LoadedPage from={code}>{(Page) => <Page {...ids} />}</LoadedPage>;
  };
}

const rows: Row[] = [
  ["/", HomePage],
  ["/login", LogInPage],
  ["/signup", SignUpPage],
  ["/join", JoinPage],
  ["/reset", ResetPage],
  ["/account", AccountPage, "login"],
  ["/admin", AdminPage, "login"],
  ["/clubs", ClubsPage],
  ["/clubs/new", NewClubPage, "login"],
  ["/clubs/:id", ClubPage],
  ["/clubs/:id/players", PlayersPage],
  ["/clubs/:id/armies", ClubArmiesPage, "login"],
  ["/clubs/:id/catalogues", cataloguePage("ClubCataloguesPage")],
  ["/clubs/:id/settings", SettingsPage, "login"],
  ["/clubs/:id/import", ImportBattlesPage, "login"],
  ["/clubs/:id/report", ReportPage, "login"],
  ["/clubs/:id/leagues/new", NewLeaguePage, "login"],
  ["/leagues/:id", LeaguePage],
  ["/leagues/:id/edit", EditLeaguePage, "login"],
  ["/armies", ArmiesPage, "login"],
  ["/armies/new", NewArmyPage, "login"],
  ["/armies/import", ImportPage, "login"],
  ["/armies/:id/:part?", ArmyPage, "login"],
  ["/shared", SharedArmyPage],
  ["/catalogues", cataloguePage("CataloguesPage")],
  ["/catalogues/:id", cataloguePage("CataloguePage")],
  ["/catalogues/:id/edit", cataloguePage("EditCataloguePage"), "login"],
  ["/players/:id", recordsPage("PlayerPage")],
  ["/battles", recordsPage("ExplorerPage")],
  ["/battles/:id", BattlePage],
  ["/battles/:id/correct", CorrectPage, "login"],
  ["/battles/:id/lists/:part", ListAsPlayedPage],
  ["/rules", RulesPage],
  ["/rules/:id/:part?", SystemPage],
  ["/developers", DevelopersPage],
];

/** A login is asked for in place, so the address and any draft are still there after it. */
function Guarded({ row: [, Page, needs] }: { row: Row }): JSX.Element {
  const { user } = useSession();
  const { path } = useLocation();
  const { id = "", part = "" } = useRoute().params;
  if (needs && !user) return <LogInPage />;
  return (
    <Fragment key={path}>
      <Page id={encodeURIComponent(id)} part={encodeURIComponent(part)} />
    </Fragment>
  );
}

export function Routes(): JSX.Element {
  return (
    <Router>
      {[
        ...rows.map((row) => <Route key={row[0]} path={row[0]} component={Guarded} row={row} />),
        <Route key="other" default component={NotFound} />,
      ]}
    </Router>
  );
}
