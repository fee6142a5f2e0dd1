import { render } from "preact";
import { drawTextUnturned } from "./lib/direction";
import { App } from "./shell/App";
import { applyTheme } from "./shell/theme";

applyTheme();
drawTextUnturned();
const root = document.getElementById("app");
if (root) render(<App />, root);
