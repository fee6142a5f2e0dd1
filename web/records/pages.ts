// One chunk, fetched by those who open the records.
export { Dashboard } from "./Dashboard";
export { ExplorerPage } from "./ExplorerPage";
export { PlayerPage } from "./PlayerPage";
