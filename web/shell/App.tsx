import type { JSX } from "preact";
import { LocationProvider } from "preact-iso/router";
import { sendLeftovers } from "../armies/drafts";
import { LoadedPage } from "../components/Loaded";
import { session, startSession } from "../lib/session";
import { useLoad } from "../lib/useLoad";
import { Frame } from "./Frame";
import { Routes } from "./Routes";

export function App(): JSX.Element {
  const started = useLoad("session", async () => {
    await startSession();
    if (session().user) void sendLeftovers();
    return true;
  });
  return (
    <LoadedPage from={started}>
      {() => (
        <LocationProvider>
          <Frame>
            <Routes />
          </Frame>
        </LocationProvider>
      )}
    </LoadedPage>
  );
}
