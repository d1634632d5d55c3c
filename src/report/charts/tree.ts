import * as Plot from '@observablehq/plot';
import type { TreeModel, TreeNode } from '../../learn/model.ts';
import { drawSvg, INK, SOFT, widthOf } from './plot.ts';
import { markStyle } from './styles.ts';

interface Placed {
  x: number;
  y: number;
  label: string;
  /** The index of a leaf's class. */
  leaf?: number;
}

const LEVEL_WIDTH = 104;
const LEAF_HEIGHT = 30;

function leafLabel({ classes }: TreeModel, name: string, counts: number[] | undefined): string {
  if (!counts) return name;
  const total = counts.reduce((sum, count) => sum + count, 0);
  const wrong = total - (counts[classes.indexOf(name)] ?? 0);
  return `${name} (${total}${wrong > 0 ? `/${wrong}` : ''})`;
}

/** A decision tree from left to right, so that a large one grows down the page. */
export function treeChart(model: TreeModel, footnote: string): string {
  const nodes: Placed[] = [];
  const edges: { from: Placed; to: Placed; label: string }[] = [];
  let leaves = 0;
  const place = (node: TreeNode, x: number): Placed => {
    let placed: Placed;
    if ('class' in node)
      placed = {
        x,
        y: leaves++,
        label: leafLabel(model, node.class, node.counts),
        leaf: model.classes.indexOf(node.class),
      };
    else {
      const [atMost, above] = [place(node.atMost, x + 1), place(node.above, x + 1)];
      placed = { x, y: (atMost.y + above.y) / 2, label: node.feature };
      edges.push(
        { from: placed, to: atMost, label: `≤ ${node.threshold}` },
        { from: placed, to: above, label: `> ${node.threshold}` },
      );
    }
    nodes.push(placed);
    return placed;
  };
  place(model.root, 0);

  const depth = Math.max(1, ...nodes.map(({ x }) => x));
  const marginRight = widthOf(nodes.map(({ label }) => label)) + 24;
  const position = { x: 'x', y: 'y', text: 'label' };
  const halo = { stroke: '#ffffff', strokeWidth: 8, fill: INK };
  return drawSvg(
    {
      width: Math.max(560, 44 + depth * LEVEL_WIDTH + marginRight),
      height: leaves * LEAF_HEIGHT + 34,
      marginLeft: 44,
      marginRight,
      marginTop: 10,
      marginBottom: 24,
      x: { domain: [0, depth], axis: null },
      y: { domain: [leaves - 0.5, -0.5], axis: null },
      marks: [
        Plot.link(edges, {
          x1: (e) => e.from.x,
          y1: (e) => e.from.y,
          x2: (e) => e.to.x,
          y2: (e) => e.to.y,
          curve: 'step-before',
          stroke: SOFT,
          strokeWidth: 1,
        }),
        Plot.text(edges, {
          x: (e) => e.from.x,
          y: (e) => e.to.y,
          text: 'label',
          dx: 54,
          dy: -7,
          fill: SOFT,
          fontSize: 11,
        }),
        Plot.text(
          nodes.filter(({ leaf }) => leaf === undefined),
          { ...position, ...halo, fontWeight: 'bold' },
        ),
        ...model.classes.flatMap((_, i) => {
          const own = nodes.filter(({ leaf }) => leaf === i);
          return [
            // In ink, since colours stand for methods.
            Plot.dot(own, { x: 'x', y: 'y', ...markStyle(INK, i), fill: i === 0 ? INK : '#ffffff', fillOpacity: 1 }),
            Plot.text(own, { ...position, dx: 10, textAnchor: 'start' }),
          ];
        }),
      ],
    },
    footnote,
  );
}
