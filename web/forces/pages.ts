export { CareerPage } from "./CareerPage";
export { ForcePage } from "./ForcePage";
export { FrozenListPage } from "./FrozenListPage";
export { ListsPage } from "./ListsPage";
