// Saves an army as it is edited. Until the server has a change, it is kept on this device.
import { asProblem, call, type Problem, type Tagged } from "../lib/api";
import { remember } from "../lib/lastKnown";
import { randomId } from "../lib/random";
import type { Army } from "../lib/types";
import {
  armyKey,
  draftsAt,
  hasUnsentChanges,
  storeDraft,
  type ArmyInput,
  type Draft,
} from "./drafts";
import { History } from "../lib/history";

const PAUSE_MS = 900;
const RETRY_MS = 5000;

export function inputOf({
  name,
  ruleset,
  list,
  catalogue,
  catalogue_version,
}: ArmyInput): ArmyInput {
  return { name, ruleset, list, catalogue: catalogue ?? null, catalogue_version };
}

/** They outlive their pages, to go on trying until the connection is back. */
const byKey = new Map<string, Autosave>();

export class Autosave {
  saved: boolean;
  problem?: Problem;
  /** Set when another device has saved something else. */
  theirs?: Tagged<Army>;
  history = new History<ArmyInput>();

  private state: Draft;
  private readonly tab = randomId();
  /** The server folds the saves of one sitting into one revision. */
  private sitting = randomId();
  private timer?: number;
  private sending?: Promise<void>;
  private redraw?: () => void;

  static of(loaded: Tagged<Army>): Autosave {
    const { id } = loaded.body;
    const known = byKey.get(armyKey(id));
    const leftByAnother = known?.saved && hasUnsentChanges(id);
    const autosave =
      known && !leftByAnother ? known : new Autosave(loaded, `/armies/${id}`, armyKey(id));
    byKey.set(armyKey(id), autosave);
    return autosave;
  }

  /** Resolves once this tab has tried to save whatever it holds of the army. */
  static async flush(id: string): Promise<void> {
    await byKey.get(armyKey(id))?.flush();
  }

  private constructor(
    { body, etag }: Tagged<Army>,
    readonly path: string,
    private readonly key: string,
  ) {
    const [tab = "", left] = draftsAt(key)[0] ?? [];
    storeDraft(key, this.tab, left);
    storeDraft(key, tab);
    this.state = left ?? { army: inputOf(body), etag, revision: body.revision, doubtful: [] };
    this.saved = !left;
  }

  /** The last one that this device had from the server. */
  get revision(): number {
    return this.state.revision;
  }

  get army(): ArmyInput {
    return this.state.army;
  }

  /** `what` names the field that is being typed in, if any, so that a word is undone whole. */
  change(changes: Partial<ArmyInput>, what?: string): void {
    this.history.record(this.army, what);
    this.edit({ ...this.army, ...changes });
  }

  /** Leaves the army as it was last saved in its history, whatever comes next. */
  checkpoint(): void {
    this.sitting = randomId();
  }

  travel(way: "undo" | "redo"): void {
    const army = this.history.travel(way, this.army);
    if (army) this.edit(army);
  }

  /** Ends a clash with another device, one way or the other. */
  settle(keep: "mine" | "theirs"): void {
    if (!this.theirs) return;
    const { body, etag } = this.theirs;
    this.theirs = undefined;
    this.saved = keep === "theirs";
    if (this.saved) this.history.record(this.army);
    this.keep({
      etag,
      revision: body.revision,
      doubtful: [],
      army: this.saved ? inputOf(body) : this.army,
    });
    this.saveIn(0);
  }

  /** For as long as a page shows the army. Opening it and leaving it both save at once. */
  watch(redraw: () => void): () => void {
    this.redraw = redraw;
    void this.save();
    return () => {
      this.redraw = undefined;
      void this.save();
    };
  }

  /** Takes on what has been saved elsewhere, if that loses nothing here. */
  catchUp({ body, etag }: Tagged<Army>): void {
    if (!this.saved || body.revision <= this.revision) return;
    this.history = new History();
    this.keep({ army: inputOf(body), etag, revision: body.revision });
  }

  /** Tries to save now, and resolves once that has worked or failed. */
  async flush(): Promise<void> {
    await this.sending;
    await this.save();
  }

  /** For an army that has been deleted. */
  abandon(): void {
    this.saved = true;
    this.keep({});
  }

  private edit(army: ArmyInput): void {
    this.saved = false;
    this.keepInDoubt({ army });
    this.saveIn(PAUSE_MS);
  }

  /** From now on a save of this sitting may reach the server, from this tab or a later one. */
  private keepInDoubt(changes: Partial<Draft>): Draft {
    this.keep({ ...changes, doubtful: [...new Set([...this.state.doubtful, this.sitting])] });
    return this.state;
  }

  private keep(changes: Partial<Draft>): void {
    this.state = { ...this.state, ...changes };
    storeDraft(this.key, this.tab, this.saved ? undefined : this.state);
    this.redraw?.();
  }

  private saveIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), delay);
  }

  private async save(): Promise<void> {
    if (this.saved || this.sending || this.theirs) return;
    const { army } = this;
    this.sending = this.send(army).then(
      () => (this.problem = undefined),
      (thrown: unknown) => void (this.problem = asProblem(thrown)),
    );
    await this.sending;
    this.sending = undefined;
    this.keep({});
    if (!this.problem || this.army !== army) this.saveIn(PAUSE_MS);
    else if (this.problem.passing) this.saveIn(RETRY_MS);
  }

  private async send(army: ArmyInput): Promise<void> {
    const { doubtful } = this.keepInDoubt({});
    try {
      const { body, etag } = await call<Army>("PUT", `${this.path}?sitting=${this.sitting}`, {
        body: army,
        ifMatch: this.state.etag,
      });
      remember(this.path, { body: { ...body, own: true }, etag });
      this.saved = this.army === army;
      this.keep({ etag, revision: body.revision, doubtful: this.saved ? [] : [this.sitting] });
    } catch (thrown) {
      if (asProblem(thrown).code !== "stale") throw thrown;
      const current = await call<Army>("GET", this.path);
      if (doubtful.includes(current.body.sitting ?? "")) this.keep({ etag: current.etag });
      else this.theirs = current;
    }
  }
}
