const MOST_STEPS = 200;
const SAME_EDIT_MS = 1500;

/** States to go back and forward to. */
export class History<T> {
  private past: T[] = [];
  private future: T[] = [];
  private last = { what: "", at: 0 };

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call it with the state that is being left. Quick changes to the same `what` are one step. */
  record(left: T, what = ""): void {
    const at = Date.now();
    if (!what || what !== this.last.what || at - this.last.at > SAME_EDIT_MS)
      this.past = [...this.past.slice(1 - MOST_STEPS), left];
    this.future = [];
    this.last = { what, at };
  }

  /** Gives the state to show in place of `present`, if there is one that way. */
  travel(way: "undo" | "redo", present: T): T | undefined {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    if (from.length) to.push(present);
    this.last = { what: "", at: 0 };
    return from.pop();
  }
}
