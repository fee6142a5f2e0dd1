import type { JSX } from "preact";
import { Loaded } from "../../components/Loaded";
import { useLoad } from "../../lib/useLoad";
import type { SystemPages } from "../systems";
import { Sheet } from "./Sheet";

/** The map's code is fetched only by those who open the sandbox. */
function LazySandbox(): JSX.Element {
  const code = useLoad("sandbox", () => import("./Sandbox"));
  return <Loaded from={code}>{({ Sandbox }) => <Sandbox />}</Loaded>;
}

export const pages: SystemPages = { Sheet, tools: [["sandbox", "Sandbox", LazySandbox]] };
