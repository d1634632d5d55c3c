import { createHash } from 'node:crypto';

const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'wye', 'cross'] as const;

/** Okabe and Ito's palette, which stays apart under colour blindness. Shapes repeat the distinction for print. */
export const RESERVED_COLOURS = {
  shelf: '#0072b2',
  simhash: '#d55e00',
  peweb: '#009e73',
  pdu: '#cc79a7',
  mdr: '#e69f00',
  'simhash:traversal=deepest': '#56b4e9',
  plain: '#7f7f7f',
};

const SPARE_COLOURS =
  '#332288 #882255 #999933 #117733 #aa4499 #661100 #ee3377 #44aa99 #8c6d31 #6a51a3 #cc3311 #225555 #000000'.split(' ');

export function markStyle(colour: string, shape: number) {
  return {
    symbol: SYMBOLS[shape % SYMBOLS.length],
    fill: colour,
    fillOpacity: 0.55,
    stroke: colour,
    strokeWidth: 1,
    r: 4.5,
  };
}

export type SeriesStyle = ReturnType<typeof markStyle>;

/**
 * Styles for the methods of one report. A style follows from the name, so a method keeps it from one report to the
 * next; only where two would share a spare colour does one move on.
 */
export function methodStyles(names: readonly string[]): (name: string) => SeriesStyle {
  const styles = new Map(Object.entries(RESERVED_COLOURS).map(([name, colour], i) => [name, markStyle(colour, i)]));
  const taken = new Set<number>();
  for (const name of names.toSorted()) {
    if (styles.has(name)) continue;
    if (taken.size === SPARE_COLOURS.length) taken.clear();
    const hash = createHash('sha256').update(name).digest();
    let slot = hash.readUInt16BE(0) % SPARE_COLOURS.length;
    while (taken.has(slot)) slot = (slot + 1) % SPARE_COLOURS.length;
    taken.add(slot);
    styles.set(name, markStyle(SPARE_COLOURS[slot] as string, hash.readUInt16BE(2)));
  }
  return (name) => styles.get(name) as SeriesStyle;
}
