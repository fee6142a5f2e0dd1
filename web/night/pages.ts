// The pages that are left out of the first download.
export { CalendarPage } from "./CalendarPage";
export { LogPage } from "./LogPage";
export { TonightPage } from "./TonightPage";
export { WaitingPage } from "./WaitingPage";
export { WallPage } from "./WallPage";
