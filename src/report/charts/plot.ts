import { createRequire } from 'node:module';
import * as Plot from '@observablehq/plot';
import { escapeHtml, printable } from '../../support/text.ts';
import { markStyle, RESERVED_COLOURS } from './styles.ts';

// Its types are declared under another package's name.
const { createDocument }: { createDocument(): Document } = createRequire(import.meta.url)('@mixmark-io/domino');

export const INK = '#1b2430';
export const SOFT = '#6b7683';
const FONT_SIZE = 12;

const COLOURS = [...Object.values(RESERVED_COLOURS), '#000000'];

/** For series that are not methods. */
export function seriesStyle(index: number) {
  return markStyle(COLOURS[index % COLOURS.length] as string, index);
}

/** There is no font to measure with, so this errs on the wide side. */
export function widthOf(labels: readonly string[]): number {
  return Math.ceil(Math.max(0, ...labels.map(({ length }) => length)) * FONT_SIZE * 0.58);
}

/** A standalone SVG file. `footnote` stays with the chart when it is copied into a paper. */
export function drawSvg(options: Plot.PlotOptions, footnote: string): string {
  const document = createDocument();
  const note = Plot.text([printable(footnote)], {
    frameAnchor: 'bottom-right',
    dy: (options.marginBottom ?? 0) - 3,
    fill: SOFT,
    fontSize: 10,
  });
  const svg = Plot.plot({ ...options, document, marks: [...(options.marks ?? []), note] });
  // Print converters ignore style sheets, so everything is said in attributes.
  svg.querySelector('style')?.remove();
  svg.removeAttribute('class');
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    color: INK,
    'font-family': 'Helvetica, Arial, sans-serif',
    'font-size': `${FONT_SIZE}`,
    role: 'img',
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  // A white ground keeps it legible in a dark viewer.
  const ground = document.createElementNS(attributes.xmlns, 'rect');
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill: '#ffffff' }))
    ground.setAttribute(name, value);
  svg.insertBefore(ground, svg.firstChild);
  return `${serialize(svg)}\n`;
}

/** As XML, with coordinates rounded: their last digits differ between machines. */
function serialize(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return escapeHtml(printable(node.textContent ?? ''));
  const { localName, attributes, childNodes } = node as Element;
  const round = (value: string) =>
    value.replace(/\d+\.\d{3,}(e-\d+)?/g, (number) => `${Number(Number(number).toFixed(2))}`);
  const written = Array.from(attributes)
    .map(({ name, value }) => ` ${name}="${escapeHtml(printable(round(value)))}"`)
    .join('');
  return `<${localName}${written}>${[...childNodes].map(serialize).join('')}</${localName}>`;
}
