// A page as a reader sees it: its texts and pictures in order, its tables' columns, and what its markup hints at.

export * from '../../language/addresses.ts';
export * from '../../language/class-names.ts';
export * from '../../language/roles.ts';
export * from './attributes.ts';
export * from './headers.ts';
export * from './joined-text.ts';
export * from './kinds.ts';
export * from './locale.ts';
export * from './page-kind.ts';
export * from './pictures.ts';
export * from './scales.ts';
export * from './tokens.ts';
export * from './view.ts';
