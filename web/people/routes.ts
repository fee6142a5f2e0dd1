import { lazy, type Row } from "../shell/rows";

const pages = (): Promise<typeof import("./pages")> => import("./pages");

export const peopleRows: Row[] = [
  ["/clubs/:id/claim", lazy(pages, "ClaimPage"), "login"],
  ["/players/:id/merge", lazy(pages, "MergePage"), "login"],
  ["/players/:id/forget", lazy(pages, "ForgetPage"), "login"],
  ["/account/delete", lazy(pages, "DeleteAccountPage"), "login"],
];
