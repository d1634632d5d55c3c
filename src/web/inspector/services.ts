import type { Corpora } from './corpora.ts';
import type { Frames } from './frame.ts';
import type { Methods } from './methods.ts';
import type { OpenPages } from './open-pages.ts';

/** What the inspector's routes share. */
export interface Services {
  corpora: Corpora;
  methods: Methods;
  pages: OpenPages;
  frames: Frames;
}
