// Saves an army as it is edited. Until the server has a change, it is kept on this device.
import { asProblem, call, type Problem, type Tagged } from "../lib/api";
import { randomId } from "../lib/random";
import { recall, store } from "../lib/storage";
import type { Army, Schemas } from "../lib/types";
import { draftKey } from "../lib/useDraft";
import { History } from "./history";

const PAUSE_MS = 900;
const RETRY_MS = 5000;

export type ArmyInput = Schemas["ArmyInput"];

interface Unsaved {
  army: ArmyInput;
  etag: string;
  /** The sittings of saves that got no answer, which the server may have all the same. */
  doubtful: string[];
}

export function inputOf({
  name,
  ruleset,
  list,
  catalogue,
  catalogue_version,
}: ArmyInput): ArmyInput {
  return { name, ruleset, list, catalogue: catalogue ?? null, catalogue_version };
}

/** By sitting, so that one tab never writes over another's. */
const draftsAt = (key: string): Record<string, Unsaved> =>
  (recall(key) ?? {}) as Record<string, Unsaved>;

function storeDraft(key: string, sitting: string, draft?: Unsaved): void {
  const others = Object.entries(draftsAt(key)).filter(([other]) => other !== sitting);
  const all = draft ? [...others, [sitting, draft] as const] : others;
  store(key, all.length ? Object.fromEntries(all) : null);
}

/** They outlive their pages, to go on trying until the connection is back. */
const byKey = new Map<string, Autosave>();

export class Autosave {
  saved: boolean;
  problem?: Problem;
  /** Set when another device has saved something else. */
  theirs?: Tagged<Army>;
  history = new History<ArmyInput>();

  private state: Unsaved;
  private revision: number;
  private readonly sitting = randomId();
  private timer?: number;
  private sending?: Promise<void>;
  private redraw?: () => void;

  static of(loaded: Tagged<Army>): Autosave {
    const path = `/armies/${loaded.body.id}`;
    const key = draftKey(path);
    const known = byKey.get(key);
    const leftByAnother = known?.saved && Autosave.isBehind(loaded.body.id);
    const autosave = known && !leftByAnother ? known : new Autosave(loaded, path, key);
    byKey.set(key, autosave);
    return autosave;
  }

  /** Resolves once this tab has tried to save whatever it holds of the army. */
  static async flush(id: string): Promise<void> {
    await byKey.get(draftKey(`/armies/${id}`))?.flush();
  }

  /** Whether this device holds changes to the army that the server lacks. */
  static isBehind(id: string): boolean {
    return !!recall(draftKey(`/armies/${id}`));
  }

  private constructor(
    loaded: Tagged<Army>,
    readonly path: string,
    private readonly key: string,
  ) {
    const [sitting = "", left] = Object.entries(draftsAt(key))[0] ?? [];
    storeDraft(key, this.sitting, left);
    storeDraft(key, sitting);
    this.state = left ?? { army: inputOf(loaded.body), etag: loaded.etag, doubtful: [] };
    this.revision = loaded.body.revision;
    this.saved = !left;
  }

  get army(): ArmyInput {
    return this.state.army;
  }

  /** `what` names the field that is being typed in, if any, so that a word is undone whole. */
  change(changes: Partial<ArmyInput>, what?: string): void {
    this.history.record(this.army, what);
    this.edit({ ...this.army, ...changes });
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
    this.revision = body.revision;
    this.saved = keep === "theirs";
    if (this.saved) this.history.record(this.army);
    this.keep({ etag, doubtful: [], army: this.saved ? inputOf(body) : this.army });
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
    this.revision = body.revision;
    this.history = new History();
    this.keep({ army: inputOf(body), etag });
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
    this.keep({ army });
    this.saveIn(PAUSE_MS);
  }

  private keep(changes: Partial<Unsaved>): void {
    this.state = { ...this.state, ...changes };
    storeDraft(this.key, this.sitting, this.saved ? undefined : this.state);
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
    const doubtful = [...new Set([...this.state.doubtful, this.sitting])];
    this.keep({ doubtful });
    try {
      const { body, etag } = await call<Army>("PUT", `${this.path}?sitting=${this.sitting}`, {
        body: army,
        ifMatch: this.state.etag,
      });
      this.revision = body.revision;
      this.saved = this.army === army;
      this.keep({ etag, doubtful: [] });
    } catch (thrown) {
      if (asProblem(thrown).code !== "stale") throw thrown;
      const current = await call<Army>("GET", this.path);
      if (doubtful.includes(current.body.sitting ?? "")) this.keep({ etag: current.etag });
      else this.theirs = current;
    }
  }
}
