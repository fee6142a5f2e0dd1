import { lazy, type Row } from "../../shell/rows";

const playing = () => import("./pages");
const forms = () => import("./CampaignForm");
const umpiring = () => import("../umpire/pages");

export const campaignRows: Row[] = [
  ["/clubs/:id/campaigns/new", lazy(forms, "NewCampaignPage"), "login"],
  ["/campaigns/:id", lazy(playing, "BriefingPage")],
  ["/campaigns/:id/rules", lazy(playing, "RulesPage")],
  ["/campaigns/:id/intelligence", lazy(playing, "IntelligencePage")],
  ["/campaigns/:id/replay", lazy(playing, "ReplayPage")],
  ["/campaigns/:id/edit", lazy(forms, "EditCampaignPage"), "login"],
  ["/campaigns/:id/umpire", lazy(umpiring, "UmpirePage"), "login"],
  ["/campaigns/:id/sides", lazy(umpiring, "SidesPage"), "login"],
  ["/campaigns/:id/preview", lazy(umpiring, "PreviewPage"), "login"],
];
