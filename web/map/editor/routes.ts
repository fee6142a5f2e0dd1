import { lazy, type Row } from "../../shell/rows";

export const editorRows: Row[] = [
  ["/campaigns/:id/map", lazy(() => import("./EditorPage"), "EditorPage"), "login"],
  ["/campaigns/:id/terms", lazy(() => import("./TermsPage"), "TermsPage"), "login"],
];
