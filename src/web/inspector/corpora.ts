import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Corpus, type CorpusPage, pageName } from '../../corpus/corpus.ts';
import { committedFiles } from '../../corpus/journal.ts';
import { type CorpusLocation, checkedFiles, checkLocation } from '../../corpus/location.ts';
import { checkInside, checkName } from '../../corpus/names.ts';
import { corpusFiles, loadCorpus } from '../../corpus/read.ts';
import { checkPageSize } from '../../page/limits.ts';
import { at, InputError } from '../../support/errors.ts';
import { PACKAGE_ROOT } from '../../support/version.ts';
import type { CorpusSummary, Place } from './protocol.ts';

export interface CorporaOptions {
  /** They need not exist until the first save. */
  named?: readonly CorpusLocation[];
  /** A folder whose corpora are all offered, and in which new ones are made. */
  datasets?: string | undefined;
  /** Whether to offer the corpus that comes with shelfscan. */
  bundled?: boolean;
}

// Its files are written by the generator, which would overwrite any edit.
const BUNDLED = join(PACKAGE_ROOT, 'datasets', 'thesis-24');

const nameOf = ({ directory }: CorpusLocation) => basename(resolve(directory));
const isWritable = ({ directory }: CorpusLocation) => resolve(directory) !== BUNDLED;
const hasLabels = ({ directory, labels }: CorpusLocation) =>
  existsSync(committedFiles(corpusFiles(directory, labels)).pages);

/** The corpora that the server was given. A request names one, and never gives a path. */
export class Corpora {
  private readonly named: readonly CorpusLocation[];
  private readonly datasets: string | undefined;
  private readonly loaded = new Map<string, { stamp: string; corpus: Corpus; faults: string[] }>();

  constructor({ named = [], datasets, bundled }: CorporaOptions) {
    named.forEach(checkLocation);
    const names = named.map(nameOf);
    const twice = names.find((name, i) => names.indexOf(name) < i);
    if (twice) throw new InputError(`two corpora are named ${twice}`);
    this.named = bundled && hasLabels({ directory: BUNDLED }) ? [...named, { directory: BUNDLED }] : named;
    this.datasets = datasets;
  }

  get canCreate(): boolean {
    return this.datasets !== undefined;
  }

  /** The named folders that are no corpus yet, in case a name was mistyped. */
  unsaved(): string[] {
    return this.named.filter((location) => !hasLabels(location)).map(({ directory }) => directory);
  }

  list(): CorpusSummary[] {
    const { datasets = '' } = this;
    const found = (existsSync(datasets) ? readdirSync(datasets, { withFileTypes: true }) : [])
      .filter((entry) => entry.isDirectory() && !this.named.some((location) => nameOf(location) === entry.name))
      .map(({ name }) => ({ directory: join(datasets, name) }))
      .filter(hasLabels);
    return [...this.named, ...found].map((location) => ({ name: nameOf(location), writable: isWritable(location) }));
  }

  private locate(name: string): CorpusLocation {
    const named = this.named.find((location) => nameOf(location) === name);
    if (named) return named;
    if (this.datasets === undefined) throw new InputError(`the server was given no corpus named "${name}"`);
    checkName('corpus', name);
    const directory = join(this.datasets, name);
    const labels = dirname(corpusFiles(directory).pages);
    checkInside(this.datasets, directory);
    checkInside(dirname(labels), labels);
    return { directory };
  }

  writable(name: string): CorpusLocation {
    const location = this.locate(name);
    if (!isWritable(location))
      throw new InputError(`${name} is generated, so it is read-only; save into another corpus`);
    return location;
  }

  /** A corpus as it is on disk now, with the faults in its label files; undefined before its first save. */
  async load(name: string): Promise<{ corpus: Corpus; faults: string[] } | undefined> {
    const location = this.locate(name);
    const files = committedFiles(checkedFiles(location));
    if (!existsSync(files.pages)) return undefined;
    const stamp = Object.values(files)
      .map((path) => statSync(path, { throwIfNoEntry: false }))
      .map((stats) => `${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`)
      .join();
    if (this.loaded.get(name)?.stamp !== stamp) {
      const faults: string[] = [];
      const corpus = await loadCorpus(location.directory, location.labels, (fault) => void faults.push(fault));
      this.loaded.set(name, { stamp, corpus, faults });
    }
    return this.loaded.get(name);
  }

  /** Where a page with these bytes is saved, by preference where it can be saved again. */
  async find(bytes: Uint8Array): Promise<Place | undefined> {
    const isSame = ({ path }: CorpusPage) =>
      lstatSync(path, { throwIfNoEntry: false })?.size === bytes.length && readFileSync(path).equals(bytes);
    for (const { name } of this.list().sort((a, b) => Number(b.writable) - Number(a.writable))) {
      // The start screen tells of a corpus that cannot be read. It must not keep other pages from opening.
      const entry = await this.load(name)
        .then((loaded) => loaded?.corpus.pages.find(isSame))
        .catch(() => undefined);
      if (entry) return { corpus: name, site: entry.site, page: entry.page };
    }
    return undefined;
  }

  async readPage(place: Place): Promise<{ corpus: Corpus; faults: string[]; entry: CorpusPage; bytes: Uint8Array }> {
    const loaded = await this.load(place.corpus);
    const entry = loaded?.corpus.pages.find((listed) => pageName(listed) === pageName(place));
    if (!loaded || !entry) throw new InputError(`${place.corpus} lists no page ${pageName(place)}`);
    checkInside(loaded.corpus.directory, entry.path);
    const bytes = at(entry.path, () => {
      checkPageSize(statSync(entry.path).size);
      return readFileSync(entry.path);
    });
    return { ...loaded, entry, bytes };
  }
}
