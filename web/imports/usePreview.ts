import { useEffect, useState } from "preact/hooks";
import { asProblem, upload, type Problem } from "../lib/api";
import { withChoices, type Choices, type Preview } from "./choices";

/** Long enough that typing a game's name sends the file once. */
const PAUSE_MS = 350;

export interface Reading {
  file: File;
  choices: Choices;
  preview: Preview;
}

export async function readSheet(
  club: string,
  file: File,
  choices: Choices,
  onSent?: (fraction: number) => void,
): Promise<Reading> {
  const path = withChoices(`/clubs/${club}/imports/preview`, file, choices);
  return { file, choices, preview: await upload<Preview>(path, file, { onSent }) };
}

interface Previewing {
  preview: Preview;
  choices: Choices;
  choose: (changes: Partial<Choices>) => void;
  /** The preview is of earlier choices. */
  stale: boolean;
  problem?: Problem;
}

/** Reads the sheet again whenever a choice changes. The last preview stays until the next comes. */
export function usePreview(club: string, first: Reading): Previewing {
  const [choices, setChoices] = useState(first.choices);
  const [reading, setReading] = useState(first);
  const [problem, setProblem] = useState<Problem>();
  const stale = choices !== reading.choices;

  useEffect(() => {
    if (!stale) return;
    let wanted = true;
    const timer = setTimeout(() => {
      readSheet(club, first.file, choices).then(
        (next) => wanted && setReading(next),
        (thrown: unknown) => wanted && setProblem(asProblem(thrown)),
      );
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [club, first.file, choices, stale]);

  function choose(changes: Partial<Choices>): void {
    setProblem(undefined);
    setChoices((old) => ({ ...old, ...changes }));
  }
  return { preview: reading.preview, choices, choose, stale, problem };
}
