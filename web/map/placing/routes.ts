import { lazy, type Row } from "../../shell/rows";

export const placingRows: Row[] = [
  ["/campaigns/:id/place", lazy(() => import("./PlacingPage"), "PlacingPage"), "login"],
];
