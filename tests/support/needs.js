// For tests that not every machine can run. run.js names each that is skipped.
import { spawnSync } from "node:child_process";

export const canRun = (program, ...words) => spawnSync(program, words).status === 0;

/** A suite's options: it is skipped if the command fails, except under CI, where it runs and fails. */
export const needs = (command, reason) => ({
  skip: !process.env.CI && !canRun(...command) && reason,
});
