import { lazy, type Row } from "../../shell/rows";

export const orderRows: Row[] = [
  ["/campaigns/:id/orders", lazy(() => import("./OrdersPage"), "OrdersPage"), "login"],
];
