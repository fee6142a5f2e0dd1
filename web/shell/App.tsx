import type { JSX } from "preact";
import { LocationProvider } from "preact-iso/router";
import { Loaded } from "../components/Loaded";
import { startSession } from "../lib/session";
import { useLoad } from "../lib/useLoad";
import { Frame } from "./Frame";
import { Routes } from "./Routes";

export function App(): JSX.Element {
  const started = useLoad("session", () => startSession().then(() => true));
  return (
    <Loaded from={started}>
      {() => (
        <LocationProvider>
          <Frame>
            <Routes />
          </Frame>
        </LocationProvider>
      )}
    </Loaded>
  );
}
