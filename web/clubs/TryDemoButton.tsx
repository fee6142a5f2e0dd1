import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { ActionButton } from "../components/ActionButton";
import { visitDemo } from "../lib/session";

export function TryDemoButton(): JSX.Element {
  const { route } = useLocation();
  return (
    <ActionButton work={() => visitDemo().then(() => route("/"))}>Try it as a player</ActionButton>
  );
}
