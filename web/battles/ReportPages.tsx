export { CorrectPage } from "./CorrectPage";
export { ReportPage } from "./ReportPage";
