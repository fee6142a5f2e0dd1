// The pages that only those who run a map campaign use, which are fetched together.
export { PreviewPage } from "./PreviewPage";
export { SidesPage } from "./SidesPage";
export { UmpirePage } from "./UmpirePage";
