import { printable } from '../support/text.ts';
import { total } from './counts.ts';
import type { Leaf, RuleModel, Split, TreeModel, TreeNode } from './model.ts';

/** To six decimals, as J48 prints a threshold. The model keeps every digit. */
function formatThreshold(threshold: number): string {
  if (Math.abs(threshold) >= 2 ** 63 / 1e6) return String(threshold);
  const millionths = BigInt(Math.floor(Math.abs(threshold) * 1e6 + 0.5));
  const digits = String(millionths).padStart(7, '0');
  const sign = threshold < 0 && millionths > 0 ? '-' : '';
  return `${sign}${digits.slice(0, -6)}.${digits.slice(-6)}`.replace(/\.?0{1,6}$/, '');
}

/** `product (12.0/1.0)`: twelve training rows reach the leaf, and one of them is of another class. */
function formatLeaf(leaf: Leaf, classes: readonly string[]): string {
  if (!leaf.counts) return leaf.class;
  const rows = total(leaf.counts);
  const wrong = rows - (leaf.counts[classes.indexOf(leaf.class)] ?? 0);
  return `${leaf.class} (${rows.toFixed(1)}${wrong > 0 ? `/${wrong.toFixed(1)}` : ''})`;
}

/** The tree in J48's text form, from its first test to its size. */
export function formatTree({ root, classes }: TreeModel): string {
  const lines: string[] = [];
  let leaves = 0;
  const addBranch = (test: string, node: TreeNode, indent: string) => {
    if ('class' in node) {
      leaves++;
      lines.push(`${test}: ${formatLeaf(node, classes)}`);
    } else {
      if (test) lines.push(test);
      addSplit(node, indent);
    }
  };
  const addSplit = ({ feature, threshold, atMost, above }: Split, indent: string) => {
    addBranch(`${indent}${feature} <= ${formatThreshold(threshold)}`, atMost, `${indent}|   `);
    addBranch(`${indent}${feature} > ${formatThreshold(threshold)}`, above, `${indent}|   `);
  };
  addBranch('', root, '');
  const tree = lines.map(printable).join('\n');
  return `${tree}\n\nNumber of Leaves  : \t${leaves}\n\nSize of the tree : \t${2 * leaves - 1}\n`;
}

/** One numbered line for each rule. */
export function formatRules({ rules, target }: RuleModel): string {
  const percent = (name: string, share?: number) => (share === undefined ? [] : `${name} ${(100 * share).toFixed(1)}%`);
  const lines = rules.map(({ conditions, points, support, confidence }, index) => {
    const tests = conditions.map(({ feature, is, threshold }) => `${feature} ${is} ${formatThreshold(threshold)}`);
    const figures = [`${points} points`, percent('support', support), percent('confidence', confidence)].flat();
    const number = String(index + 1).padStart(String(rules.length).length);
    return `${printable(`${number}. ${tests.join(' and ') || 'always'}: ${target} (${figures.join(', ')})`)}\n`;
  });
  return lines.join('');
}
