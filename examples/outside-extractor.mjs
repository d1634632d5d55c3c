// Stands for an extractor in any language. It shares nothing with shelfscan but the lines that it prints.
// node examples/outside-extractor.mjs datasets/thesis-24/*/*.html > list-items.jsonl
import { readFileSync } from 'node:fs';
import { parse } from 'parse5';

const textOf = (node) => node.value ?? (node.childNodes ?? []).map(textOf).join('');

function* elementsUnder(parent, parentPath) {
  const counts = new Map();
  for (const node of parent.childNodes.filter((child) => child.tagName)) {
    counts.set(node.tagName, (counts.get(node.tagName) ?? 0) + 1);
    const xpath = `${parentPath}/${node.tagName}[${counts.get(node.tagName)}]`;
    yield { node, xpath };
    yield* elementsUnder(node, xpath);
  }
}

for (const source of process.argv.slice(2)) {
  for (const { node, xpath } of elementsUnder(parse(readFileSync(source, 'utf8')), '')) {
    if (node.tagName === 'li' && /\d\.\d{3}/.test(textOf(node))) console.log(JSON.stringify({ source, xpath }));
  }
}
