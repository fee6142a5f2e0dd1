export { ClaimPage } from "./ClaimPage";
export { DeleteAccountPage } from "./DeleteAccountPage";
export { ForgetPage } from "./ForgetPage";
export { MergePage } from "./MergePage";
