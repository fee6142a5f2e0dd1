import { lazy, type Row } from "../shell/rows";
import { NewsPage } from "./NewsPage";

const pages = (): Promise<typeof import("./pages")> => import("./pages");

export const nightRows: Row[] = [
  ["/clubs/:id/news", NewsPage],
  ["/clubs/:id/tonight", lazy(pages, "TonightPage"), "login"],
  ["/clubs/:id/tonight/wall", lazy(pages, "WallPage"), "login"],
  ["/clubs/:id/waiting", lazy(pages, "WaitingPage"), "login"],
  ["/clubs/:id/log", lazy(pages, "LogPage"), "login"],
  ["/clubs/:id/calendar", lazy(pages, "CalendarPage")],
];
