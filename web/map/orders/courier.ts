// Carries one turn's orders to the server. They are kept on this device until they have arrived.
import { asProblem, call, get, post, type Problem } from "../../lib/api";
import { recall, store } from "../../lib/storage";
import type { Schemas } from "../../lib/types";
import { draftKey } from "../../lib/useDraft";
import type { Plan } from "../types";
import { lacking, rebased, sameOrders, type Orders } from "./orders";
import { legalOf, vet, type Vetted } from "./vetting";

type Filed = Schemas["MapOrders"];

const PAUSE_MS = 600;
const RETRY_MS = 4000;

interface Draft {
  turn: number;
  /** What the server last had. */
  base: Orders;
  /** With the changes made here, illegal ones included. */
  wanted: Orders;
  /** Sent with no reply, so perhaps saved. */
  sent?: Orders;
  /** Given here, but not saved before their turn closed. */
  missed?: { turn: number; orders: Orders };
}

export interface Errand {
  campaign: string;
  side: string;
  turn: number;
  /** The turn still takes orders. */
  open: boolean;
}

export const ordersPath = ({ campaign, side }: Errand, turn: number): string =>
  `/campaigns/${campaign}/turns/${turn}/orders/${encodeURIComponent(side)}`;

export class Courier {
  vetted?: Vetted;
  /** Why the last try failed. */
  problem?: Problem;
  /** Given elsewhere, and replaced by an order from here. */
  displaced: Orders = [];

  private readonly key: string;
  private readonly path: string;
  private draft: Draft;
  private leftOver?: Draft;
  /** What this tab last stored. Another tab's draft is not ours to forget. */
  private stored: string;
  /** With none, the server's orders must be read first. */
  private etag?: string;
  private outdated = false;
  private hurried = false;
  private changedAt = 0;
  private running?: Promise<void>;
  private timer?: number;
  private tell?: () => void;

  constructor(private readonly errand: Errand) {
    this.key = draftKey(`orders:${errand.campaign}:${errand.side}`);
    this.path = ordersPath(errand, errand.turn);
    const found = recall(this.key) as Draft | null;
    const current = errand.open && found?.turn === errand.turn;
    this.stored = JSON.stringify(found);
    this.draft = current ? found : { turn: errand.turn, base: [], wanted: [] };
    if (found && !current) this.leftOver = found;
  }

  get orders(): Orders {
    return this.draft.wanted;
  }

  get missed(): Draft["missed"] {
    return this.draft.missed;
  }

  /** The server has every legal order, and no others. */
  get saved(): boolean {
    const { base, wanted, sent } = this.draft;
    if (sent || !this.vetted) return false;
    if (sameOrders(base, wanted)) return true;
    if (this.vetted.orders !== wanted) return false;
    // One that has become illegal may stay there. To take it off would make its player not ready.
    const legal = legalOf(wanted, this.vetted);
    return sameOrders(legal, base) || sameOrders(legal, lacking(base, lacking(wanted, legal)));
  }

  /** Sets off, and calls `tell` with any news. What it returns makes one last try, and stops. */
  start(tell: () => void): () => void {
    this.tell = tell;
    void this.run();
    return () => {
      this.tell = undefined;
      void this.hurry();
    };
  }

  change(wanted: Orders): void {
    this.keep({ wanted });
    this.changedAt = Date.now();
    this.tell?.();
    void this.run();
  }

  /** Looks for others' changes. If the side's situation has changed, the plan is made again too. */
  refresh(replan = false): void {
    this.etag = undefined;
    this.outdated ||= replan;
    void this.run();
  }

  /** Saves without the usual pause. Afterwards `saved` or `problem` says how it went. */
  async hurry(): Promise<void> {
    this.hurried = true;
    await this.run();
    this.hurried = false;
  }

  dismiss(news: "displaced" | "missed"): void {
    if (news === "displaced") this.displaced = [];
    else this.keep({ missed: undefined });
    this.tell?.();
  }

  private keep(changes: Partial<Draft>): void {
    const { base, wanted, sent, missed } = (this.draft = { ...this.draft, ...changes });
    if (sent || missed || !sameOrders(base, wanted)) {
      store(this.key, this.draft);
      this.stored = JSON.stringify(this.draft);
    } else if (JSON.stringify(recall(this.key)) === this.stored) store(this.key, null);
  }

  private run(): Promise<void> {
    return (this.running ??= this.travel().finally(() => {
      this.running = undefined;
      this.tell?.();
    }));
  }

  private runIn(delay: number): void {
    if (this.tell) this.timer = setTimeout(() => void this.run(), delay);
  }

  private async travel(): Promise<void> {
    clearTimeout(this.timer);
    try {
      for (let step; (step = this.nextStep()); this.tell?.()) await step();
      this.problem = undefined;
    } catch (thrown) {
      this.problem = asProblem(thrown);
      if (this.problem.passing) this.runIn(RETRY_MS);
    }
  }

  private nextStep(): (() => Promise<void>) | undefined {
    const { leftOver, etag, vetted } = this;
    if (leftOver) return () => this.findMissed(leftOver);
    if (etag === undefined) return () => this.read();
    if (this.outdated || vetted?.orders !== this.orders) return () => this.check();
    if (this.saved) return undefined;
    const pause = this.hurried ? 0 : this.changedAt + PAUSE_MS - Date.now();
    if (pause <= 0) return () => this.send(legalOf(this.orders, vetted), etag);
    this.runIn(pause);
    return undefined;
  }

  private async findMissed({ turn, base, wanted, missed }: Draft): Promise<void> {
    const filed = await get<Filed>(ordersPath(this.errand, Math.min(turn, this.errand.turn)));
    const orders = lacking(lacking(wanted, base), filed.orders);
    this.leftOver = undefined;
    this.keep({ missed: orders.length ? { turn, orders } : missed });
  }

  private async read(): Promise<void> {
    const { body, etag } = await call<Filed>("GET", this.path);
    const { base, sent } = this.draft;
    this.adopt(sent && !lacking(lacking(sent, base), body.orders).length ? sent : base, body, etag);
  }

  private async check(): Promise<void> {
    const outdated = this.outdated;
    this.outdated = false;
    try {
      this.vetted = await vet(this.orders, (orders) =>
        post<Plan>(`${this.path}/check`, { orders }),
      );
    } catch (thrown) {
      this.outdated ||= outdated;
      throw thrown;
    }
  }

  private async send(orders: Orders, ifMatch: string): Promise<void> {
    this.keep({ sent: orders });
    try {
      const { body, etag } = await call<Filed>("PUT", this.path, { body: { orders }, ifMatch });
      this.adopt(orders, body, etag);
    } catch (thrown) {
      const { passing, code } = asProblem(thrown);
      if (!passing) this.keep({ sent: undefined });
      this.etag = undefined;
      this.outdated = true;
      if (code !== "stale") throw thrown;
    }
  }

  /** Takes in what the server has, which was last known to be `base`. */
  private adopt(base: Orders, filed: Filed, etag: string): void {
    const { orders, displaced } = rebased(base, this.orders, filed.orders);
    this.displaced = [...this.displaced, ...displaced];
    this.etag = etag;
    this.keep({ base: filed.orders, wanted: orders, sent: undefined });
  }
}
