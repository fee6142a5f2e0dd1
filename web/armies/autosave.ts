// Saves an army as it is edited. Until the server has a change, it is kept on this device.
import { asProblem, call, type Problem, type Tagged } from "../lib/api";
import { recall, store } from "../lib/storage";
import type { Army, Schemas } from "../lib/types";
import { draftKey } from "../lib/useDraft";

const PAUSE_MS = 900;
const RETRY_MS = 5000;

export type ArmyInput = Schemas["ArmyInput"];

interface Unsaved {
  army: ArmyInput;
  etag: string;
  /** What was sent with no answer, which the server may have all the same. */
  doubtful: string[];
}

const inputOf = ({ name, ruleset, list }: ArmyInput): ArmyInput => ({ name, ruleset, list });
const textOf = (army: ArmyInput): string =>
  JSON.stringify({ ...inputOf(army), name: army.name.trim() });

/** They outlive their pages, to go on trying until the connection is back. */
const byKey = new Map<string, Autosave>();

export class Autosave {
  saved: boolean;
  problem?: Problem;
  /** Set when another device has saved something else. */
  theirs?: Tagged<Army>;

  private state: Unsaved;
  private revision: number;
  private timer?: number;
  private sending = false;
  private redraw?: () => void;

  static of(loaded: Tagged<Army>): Autosave {
    const path = `/armies/${loaded.body.id}`;
    const key = draftKey(path);
    const autosave = byKey.get(key) ?? new Autosave(loaded, path, key);
    byKey.set(key, autosave);
    return autosave;
  }

  private constructor(
    loaded: Tagged<Army>,
    private readonly path: string,
    private readonly key: string,
  ) {
    const left = recall(key) as Unsaved | null;
    this.state = left ?? { army: inputOf(loaded.body), etag: loaded.etag, doubtful: [] };
    this.revision = loaded.body.revision;
    this.saved = !left;
  }

  get army(): ArmyInput {
    return this.state.army;
  }

  change(changes: Partial<ArmyInput>): void {
    this.saved = false;
    this.keep({ army: { ...this.army, ...changes } });
    this.saveIn(PAUSE_MS);
  }

  /** Ends a clash with another device, one way or the other. */
  settle(keep: "mine" | "theirs"): void {
    if (!this.theirs) return;
    const { body, etag } = this.theirs;
    this.theirs = undefined;
    this.saved = keep === "theirs";
    this.keep({ etag, army: this.saved ? inputOf(body) : this.army });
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

  /** Takes on what another device has saved, if that loses nothing here. */
  catchUp({ body, etag }: Tagged<Army>): void {
    if (!this.saved || body.revision <= this.revision) return;
    this.revision = body.revision;
    this.keep({ army: inputOf(body), etag });
  }

  /** For an army that has been deleted. */
  abandon(): void {
    this.saved = true;
    this.keep({});
  }

  private keep(changes: Partial<Unsaved>): void {
    this.state = { ...this.state, ...changes };
    store(this.key, this.saved ? null : this.state);
    this.redraw?.();
  }

  private saveIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), delay);
  }

  private async save(): Promise<void> {
    if (this.saved || this.sending || this.theirs) return;
    const { army } = this;
    this.sending = true;
    try {
      await this.send(army);
      this.problem = undefined;
    } catch (thrown) {
      this.problem = asProblem(thrown);
    }
    this.sending = false;
    this.keep({});
    if (!this.problem || this.army !== army) this.saveIn(PAUSE_MS);
    else if (this.problem.passing) this.saveIn(RETRY_MS);
  }

  private async send(army: ArmyInput): Promise<void> {
    const doubtful = [...new Set([...this.state.doubtful.slice(-8), textOf(army)])];
    this.keep({ doubtful });
    try {
      const { body, etag } = await call<Army>("PUT", this.path, {
        body: army,
        ifMatch: this.state.etag,
      });
      this.revision = body.revision;
      this.saved = this.army === army;
      this.keep({ etag, doubtful: [] });
    } catch (thrown) {
      if (asProblem(thrown).code !== "stale") throw thrown;
      const current = await call<Army>("GET", this.path);
      if (doubtful.includes(textOf(current.body))) this.keep({ etag: current.etag, doubtful: [] });
      else this.theirs = current;
    }
  }
}
