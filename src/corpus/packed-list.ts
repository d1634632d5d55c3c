import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** A list kept as compressed JSON. XPaths shrink about tenfold, which lets a million labels stay in memory. */
export class PackedList<Item> {
  private readonly chunks: string[] = [];
  private loose: Item[] = [];

  push(item: Item): void {
    this.loose.push(item);
  }

  pack(): void {
    // A string holds just its own bytes, where zlib's buffer would pin a whole 16 KB block.
    this.chunks.push(deflateRawSync(JSON.stringify(this.loose), { level: 1 }).toString('latin1'));
    this.loose = [];
  }

  items(): Item[] {
    const unpack = (chunk: string): Item[] => JSON.parse(inflateRawSync(Buffer.from(chunk, 'latin1')).toString());
    return this.chunks.flatMap(unpack).concat(this.loose);
  }
}
