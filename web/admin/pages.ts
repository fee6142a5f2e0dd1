export { AdminPage } from "./AdminPage";
export { StatusPage } from "./StatusPage";
