import { lazy, type Row } from "../../shell/rows";

export const engagementRows: Row[] = [
  ["/campaigns/:id/engagements", lazy(() => import("./EngagementsPage"), "EngagementsPage")],
  ["/campaigns/:id/engagements/:part", lazy(() => import("./SheetPage"), "SheetPage")],
];
