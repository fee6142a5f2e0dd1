// Every page's address.
import { Fragment, type JSX } from "preact";
import { Route, Router, useLocation, useRoute } from "preact-iso/router";
import { AccountPage } from "../account/AccountPage";
import { JoinPage } from "../account/JoinPage";
import { LogInPage, SignUpPage } from "../account/LoginPages";
import { ResetPage } from "../account/ResetPage";
import { ArmiesPage, ClubArmiesPage } from "../armies/ArmiesPage";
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
import { NotFound } from "../components/Loaded";
import { forceRows } from "../forces/routes";
import { HomePage } from "../home/HomePage";
import { leagueRows } from "../leagues/routes";
import { useSession } from "../lib/session";
import { scenarioRows } from "../map/scenarios/routes";
import { campaignRows } from "../map/campaign/routes";
import { orderRows } from "../map/orders/routes";
import { engagementRows } from "../map/engagements/routes";
import { orderOfBattleRows } from "../map/forces/routes";
import { editorRows } from "../map/editor/routes";
import { placingRows } from "../map/placing/routes";
import { nightRows } from "../night/routes";
import { peopleRows } from "../people/routes";
import { RulesPage, SystemPage } from "../rules/RulesPages";
import { lazy, type Row } from "./rows";

const admin = () => import("../admin/pages");
const catalogues = () => import("../catalogues/pages");
const records = () => import("../records/pages");

const rows: Row[] = [
  ["/", HomePage],
  ["/login", LogInPage],
  ["/signup", SignUpPage],
  ["/join", JoinPage],
  ["/reset", ResetPage],
  ["/account", AccountPage, "login"],
  ["/admin", lazy(admin, "AdminPage"), "login"],
  ["/admin/status", lazy(admin, "StatusPage"), "login"],
  ["/clubs", ClubsPage],
  ["/clubs/new", NewClubPage, "login"],
  ["/clubs/:id", ClubPage],
  ["/clubs/:id/players", PlayersPage],
  ["/clubs/:id/armies", ClubArmiesPage, "login"],
  ["/clubs/:id/catalogues", lazy(catalogues, "ClubCataloguesPage")],
  ["/clubs/:id/settings", SettingsPage, "login"],
  ["/clubs/:id/import", lazy(() => import("../imports/ImportPage"), "ImportPage"), "login"],
  ["/clubs/:id/report", ReportPage, "login"],
  ["/clubs/:id/play", lazy(() => import("../table/PlayPage"), "PlayPage"), "login"],
  ...leagueRows,
  ...campaignRows,
  ...forceRows,
  ...orderRows,
  ...engagementRows,
  ...orderOfBattleRows,
  ...editorRows,
  ...placingRows,
  ...nightRows,
  ...peopleRows,
  ...scenarioRows,
  ["/armies", ArmiesPage, "login"],
  ["/armies/new", NewArmyPage, "login"],
  ["/armies/import", ImportPage, "login"],
  ["/armies/:id/:part?", lazy(() => import("../armies/ArmyPage"), "ArmyPage"), "login"],
  ["/shared", SharedArmyPage],
  ["/catalogues", lazy(catalogues, "CataloguesPage")],
  ["/catalogues/:id", lazy(catalogues, "CataloguePage")],
  ["/catalogues/:id/edit", lazy(catalogues, "EditCataloguePage"), "login"],
  ["/players/:id", lazy(records, "PlayerPage")],
  ["/battles", lazy(records, "ExplorerPage")],
  ["/battles/:id", BattlePage],
  ["/battles/:id/correct", CorrectPage, "login"],
  ["/battles/:id/table", lazy(() => import("../table/TablePage"), "TablePage")],
  ["/battles/:id/replay", lazy(() => import("../battles/account/ReplayPage"), "ReplayPage")],
  ["/battles/:id/lists/:part", ListAsPlayedPage],
  ["/rules", RulesPage],
  ["/rules/:id/:part?", SystemPage],
  ["/developers", lazy(() => import("../developers/ApiPage"), "ApiPage")],
];

/** A login is asked for in place, so the address and any draft are still there after it. */
function Guarded({ row: [, Page, needs] }: { row: Row }): JSX.Element {
  const { user } = useSession();
  const { path } = useLocation();
  const { id = "", part = "", item = "" } = useRoute().params;
  if (needs && !user) return <LogInPage />;
  return (
    <Fragment key={path}>
      <Page
        id={encodeURIComponent(id)}
        part={encodeURIComponent(part)}
        item={encodeURIComponent(item)}
      />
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
