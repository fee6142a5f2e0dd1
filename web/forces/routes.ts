import { lazy, type Row } from "../shell/rows";

const pages = (): Promise<typeof import("./pages")> => import("./pages");

export const forceRows: Row[] = [
  ["/leagues/:id/lists", lazy(pages, "ListsPage")],
  ["/leagues/:id/lists/:part", lazy(pages, "FrozenListPage")],
  ["/leagues/:id/forces/:part", lazy(pages, "ForcePage")],
  ["/leagues/:id/forces/:part/:item", lazy(pages, "CareerPage")],
  ["/campaigns/:id/lists", lazy(pages, "ListsPage")],
  ["/campaigns/:id/lists/:part", lazy(pages, "FrozenListPage")],
  ["/campaigns/:id/forces/:part", lazy(pages, "ForcePage")],
  ["/campaigns/:id/forces/:part/:item", lazy(pages, "CareerPage")],
];
