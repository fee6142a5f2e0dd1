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

export class Autosave {
  saved: boolean;
  problem?: Problem;
  /** Set when another device has saved something else. */
  theirs?: Tagged<Army>;

  private state: Unsaved;
  private readonly path: string;
  private readonly key: string;
  private timer?: number;
  private sending = false;
  private closed = false;

  constructor(
    loaded: Tagged<Army>,
    private readonly redraw: () => void,
  ) {
    this.path = `/armies/${loaded.body.id}`;
    this.key = draftKey(this.path);
    const left = recall(this.key) as Unsaved | null;
    this.state = left ?? { army: inputOf(loaded.body), etag: loaded.etag, doubtful: [] };
    this.saved = !left;
    if (left) this.saveIn(0);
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

  /** One last try, as the page closes. What fails is sent when the army is next opened. */
  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    void this.save();
  }

  /** For an army that has been deleted. */
  abandon(): void {
    this.saved = true;
    this.keep({});
  }

  private keep(changes: Partial<Unsaved>): void {
    this.state = { ...this.state, ...changes };
    store(this.key, this.saved ? null : this.state);
    this.redraw();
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
    else if (this.problem.passing && !this.closed) this.saveIn(RETRY_MS);
  }

  private async send(army: ArmyInput): Promise<void> {
    const doubtful = [...new Set([...this.state.doubtful.slice(-8), textOf(army)])];
    this.keep({ doubtful });
    try {
      const { etag } = await call("PUT", this.path, { body: army, ifMatch: this.state.etag });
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
