// All that a reader knows of one engagement.
import { get } from "../../lib/api";
import { getTheatre, type Theatre } from "../CampaignFrame";
import type { View } from "../types";
import { sheetPath, type BattleSheet } from "./sheet";

export interface Field extends Theatre {
  sheet: BattleSheet;
  /** Of the open turn, so it has the counters as they are now. */
  view: View;
}

export type FieldProps = Field & { reload: () => Promise<void> };

export async function getField(campaign: string, engagement: string): Promise<Field> {
  const [theatre, sheet, view] = await Promise.all([
    getTheatre(campaign),
    get<BattleSheet>(sheetPath(campaign, engagement)),
    get<View>(`/campaigns/${campaign}/view`),
  ]);
  return { ...theatre, sheet, view };
}
