import { lazy, type Row } from "../../shell/rows";

export const orderOfBattleRows: Row[] = [
  ["/campaigns/:id/forces", lazy(() => import("./ForcesPage"), "ForcesPage")],
];
