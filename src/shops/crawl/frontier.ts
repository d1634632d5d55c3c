import type { PageRequest } from '../visit.ts';

/** The pages of one list. */
export interface Series {
  /** The products that its pages have shown. */
  shown: Set<number>;
  pages: number;
  /** Pages in a row whose longest list brought nothing. */
  stale: number;
}

/** Links that are followed only while they bring new products, such as those of one filter. */
export interface LinkTrial {
  name: string;
  /** How many pages in a row may bring none. */
  patience: number;
  /** For links that go deeper into a list's path: that path. */
  root?: string;
}

/** In the order of reading. Lists come first, since they spare the requests for their products' pages. */
const KINDS = ['next', 'list', 'narrower', 'other', 'product', 'mapped', 'aside'] as const;

export interface Target {
  request: PageRequest;
  key: string;
  kind: (typeof KINDS)[number];
  /** How many pages without a new product led here. */
  distance: number;
  trial?: LinkTrial | undefined;
  series?: Series;
}

/** The pages that a crawl has yet to read. */
export class Frontier {
  private readonly queues = new Map(KINDS.map((kind) => [kind, { targets: [] as Target[], taken: 0 }]));
  private readonly kindOf = new Map<string, Target['kind']>();
  private readonly done = new Set<string>();
  private readonly misses = new Map<string, number>();
  private readonly proven = new Set<string>();

  get size(): number {
    return this.kindOf.size - this.done.size;
  }

  has(key: string): boolean {
    return this.kindOf.has(key);
  }

  add(target: Target): void {
    const { key, kind } = target;
    const known = this.kindOf.get(key);
    // A link that was put on trial gets another chance as a next page, a product's page or a sitemap's entry.
    const isPromoted =
      known !== kind && (kind === 'next' || kind === 'product' || (kind === 'mapped' && known !== 'product'));
    if (this.done.has(key) || (known !== undefined && !isPromoted)) return;
    this.kindOf.set(key, kind);
    this.queues.get(kind)?.targets.push(target);
  }

  /** Says whether the page is new, as one that a redirect led to may not be. */
  markRead(key: string): boolean {
    if (!this.kindOf.has(key)) this.kindOf.set(key, 'other');
    return !this.done.has(key) && !!this.done.add(key);
  }

  /** The next page to read; `until` leaves that kind and the later ones waiting. */
  take(until?: Target['kind']): Target | undefined {
    for (const [kind, queue] of this.queues) {
      if (kind === until) return undefined;
      while (queue.taken < queue.targets.length) {
        // Depth first, which soon shows whether a path leads to subcategories or only to more filters.
        const target = (kind === 'narrower' ? queue.targets.pop() : queue.targets[queue.taken++]) as Target;
        if (this.done.has(target.key)) continue;
        if (!this.hasFailed(target.trial) && this.markRead(target.key)) return target;
        if (this.kindOf.get(target.key) === kind) this.kindOf.delete(target.key);
      }
    }
    return undefined;
  }

  noteResult({ trial }: Target, hasNewProducts: boolean): void {
    if (!trial) return;
    this.misses.set(trial.name, hasNewProducts ? 0 : (this.misses.get(trial.name) ?? 0) + 1);
    if (hasNewProducts) this.proven.add(trial.name);
  }

  /** Whether any of a trial's links has brought a new product. */
  isProven({ name }: LinkTrial): boolean {
    return this.proven.has(name);
  }

  private hasFailed(trial: LinkTrial | undefined): boolean {
    if (!trial) return false;
    return (this.misses.get(trial.name) ?? 0) >= trial.patience * (this.isProven(trial) ? 5 : 1);
  }
}
