import type { ComponentChildren, JSX } from "preact";
import { Section } from "../../components/Page";
import type { Atlas } from "../atlas";
import { Score } from "../campaign/Score";
import type { View } from "../types";
import type { Cell } from "../view/scene";
import { diaryLines, dispatchLines, Lines, type Entry } from "./Lines";

interface Props {
  atlas: Atlas;
  view: View;
  diary: Entry[];
  find: (cell: Cell) => void;
  /** Follows the news. */
  children?: ComponentChildren;
}

/** All of a turn's news, and the score that it leaves. */
export function TurnNews({ atlas, view, diary, find, children }: Props): JSX.Element {
  const lines = [...dispatchLines(view), ...diaryLines(atlas, diary, view.everything)];
  return (
    <>
      <Section title="News">
        <Lines lines={lines} find={find} none="Nothing to report." />
        {children}
      </Section>
      <Score atlas={atlas} view={view} find={find} />
    </>
  );
}
