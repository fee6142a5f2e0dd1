import { recall, store } from "../lib/storage";

export type Theme = "auto" | "light" | "dark";

export function chosenTheme(): Theme {
  const theme = recall("theme");
  return theme === "light" || theme === "dark" ? theme : "auto";
}

export function applyTheme(theme: Theme = chosenTheme()): void {
  store("theme", theme === "auto" ? null : theme);
  document.documentElement.dataset.theme = theme;
}
