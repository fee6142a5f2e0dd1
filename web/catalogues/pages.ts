// The one module that the router loads for all of these pages.
export { CataloguePage } from "./CataloguePage";
export { CataloguesPage, ClubCataloguesPage } from "./CataloguesPage";
export { EditCataloguePage } from "./EditCataloguePage";
