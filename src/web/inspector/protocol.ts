// What the inspector's server and client say to each other. An element is named by its place in `Page.elements`.
import type { Marks } from '../../corpus/marks.ts';
import type { Candidate, ChoiceParameter, NumberParameter, SwitchParameter } from '../../methods/method.ts';
import type { Settings } from '../../methods/parameters.ts';

export type { Spread } from '../../corpus/labelling/corrections.ts';
export type { Field, LabelFields, Mark, Marks, ProductMark } from '../../corpus/marks.ts';

/** A file parameter is offered as a choice among its presets. */
export type Control = NumberParameter | ChoiceParameter | SwitchParameter;

export interface MethodSummary {
  id: string;
  description: string;
  note: string | undefined;
  controls: Record<string, Control>;
}

export interface MethodChoice {
  method: string;
  settings: Settings;
}

export interface CorpusSummary {
  name: string;
  writable: boolean;
}

export interface Setup {
  methods: MethodSummary[];
  corpora: CorpusSummary[];
  canCreate: boolean;
}

export interface Place {
  corpus: string;
  site: string;
  page: string;
}

export interface ListedPage {
  site: string;
  page: string;
  products: number;
  hasMain: boolean;
}

export interface OutlineNode {
  tag: string;
  /** Its id and classes, as in a selector. */
  names: string;
  /** The start of its own text. */
  text: string;
  /** -1 for the root. */
  parent: number;
  /** The index of its last descendant, or its own. */
  end: number;
  /** The thesis's depth and fingerprint; none for an element outside its tag tree. */
  depth?: number | undefined;
  fingerprint?: number | undefined;
}

export interface UrlSource {
  url: string;
  render: boolean;
}

export interface OpenedPage {
  id: string;
  /** Of its bytes, by which its elements are numbered. */
  digest: string;
  /** The file or the URL that it came from, if not from a corpus. */
  name: string;
  fetched: UrlSource | undefined;
  nodes: OutlineNode[];
  /** Where it is saved, or the names to offer with a blank corpus. */
  place: Place;
  /** Null for a page that is in no corpus. */
  marks: Marks | null;
  faults: string[];
  /** That it is truncated, or does not decode. */
  warnings: string[];
  scriptBuilt: boolean;
}

export type ViewNode = string | [tag: string, attributes: [name: string, value: string][], children: ViewNode[]];

export interface PageView {
  /** The address of the empty, sandboxed document to build it in. */
  frame: string;
  root: ViewNode;
  /** Whether it refers to stylesheets that are not loaded. */
  lacksStyles: boolean;
}

export type Status = 'main' | 'found' | 'correct' | 'false' | 'missed' | 'ignored';

export interface ShownFinding {
  elements: number[];
  status: Status;
  /** The cause of a mistake. */
  detail: string;
  fields: NonNullable<Candidate['fields']>;
  /** The start of its text, where it has no title. */
  text: string;
}

export interface Run {
  /** As on the command line. */
  name: string;
  findings: ShownFinding[];
  /** Of the listed products, as fractions. Null on a page without labels. */
  scores: { precision: number; recall: number; f1: number } | null;
  /** Set where the method was trained or developed on the page's site. */
  isTrainedHere: boolean;
}

export interface Explanation {
  xpath: string;
  features: [name: string, count: number][];
  /** The bits by which its fingerprint differs from its nearest sibling's. */
  nearestSibling: number | undefined;
  /** The candidates that it is or, failing that, the nearest around it. */
  candidates: { elements: number[]; kept: boolean; reason: string }[];
}

export interface Saved {
  marks: Marks;
  /** `marks` with the fields that the corpus has no column for, of which `note` tells. */
  whole: Marks;
  note: string;
  /** Whether another editor's changes came in. */
  isMerged: boolean;
}
