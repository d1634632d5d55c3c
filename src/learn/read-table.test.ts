import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../testing/cli.ts';
import { formatArff, parseArff } from './arff.ts';
import { datasetFrom } from './dataset.ts';
import { readTable } from './read-table.ts';

const read = (text, options = {}) =>
  readTable(join(scratch({ table: text }), 'table'), { knownFeatures: ['nUnits'], ...options });
const arff = (data, attributes = 'nUnits numeric\n@attribute y real\n@attribute class {product,other}') =>
  `@relation r\n@attribute ${attributes}\n@data\n${data}\n`;

const expected = datasetFrom(
  ['nUnits', 'y'],
  [
    { values: [0, 1.5], class: 'other' },
    { values: [2, -30], class: 'product' },
  ],
);

test.each([
  ['CSV', 'nUnits,y,class\n0,1.5,other\n2,-30,product\n'],
  ['CSV from a spreadsheet', '\ufeffMy table;;\r\nN Units;y;Class\r\n0;1,5;Other\r\n2;-30;PRODUCT.\r\n;;\r\n'],
  ['CSV with a feature after the class', 'nUnits,class,y\n0,other,1.5\n2,product,-30\n'],
  ['CSV with its own name for the class', 'nUnits,y,kind,page\n0,1.5,other,1\n2,-30,product,2\n'],
  ['ARFF', arff('0,1.5,other\n2,-3e1,product')],
  [
    'loose ARFF',
    `% a note\r\n${arff('0, 1.5 ,\'other\' % why\r\n\r\n% more\n2\t-30 "product"').replace('@data', '@DATA')}`,
  ],
  ['sparse ARFF', arff('{1 1.5, 2 other}\n{0 2,1 -30}')],
])('reads %s', (_, text) => {
  expect(read(text)).toEqual(expected);
});

test('site, page and xpath are no features, and the sites are kept', () => {
  const attributes = 'site string\n@attribute page {1}\n@attribute x numeric\n@attribute class {a}';
  for (const text of ['site,page,xpath,x,class\ns.example,1,/html,5,a\n', arff('s.example,1,5,a', attributes)]) {
    expect(read(text)).toMatchObject({ features: ['x'], sites: ['s.example'] });
  }
});

test('a class of numbers is read once its column is named', () => {
  expect(read('label,x\n1,5\n0,6\n', { classColumn: 'label' })).toMatchObject({ features: ['x'], classes: ['1', '0'] });
});

test('what formatArff writes reads back the same, whatever the names', () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab đ,%{}\'"\\\n\r'), minLength: 1 });
  const value = fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0);
  fc.assert(
    fc.property(name, name, name, value, (feature, className, site, x) => {
      const rows = [{ values: [x], class: className, site, page: site }];
      const features = [`f${feature}`];
      expect(parseArff(formatArff(site, features, [className], rows), 'file')).toEqual(datasetFrom(features, rows));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['x,class\n1,a\n,b\n', 'row 3, column "x": the cell is blank'],
  ['x,class\n1,a\n2,\n', 'row 3, column "class": the cell is blank'],
  ['x,class\n1,a\n2,?\n', 'row 3, column "class": the value is missing'],
  ['x,class\n1,a\nl,b\n', 'row 3, column "x": "l" is not a number'],
  ['colour,class\nred,a\n', 'column "colour": "red" is not a number; only numeric features'],
  ['x,class\n1,0.5\n', '0.5 is a measurement, not a class'],
  ['x,y\n1,2\n', 'no column is named "class"'],
  ['x,,class\n1,2,a\n', 'the column after "x" has no name'],
  ['1,2,a\n3,4,b\n', 'the table has no header'],
  ['nUnits,n units,class\n1,2,a\n', 'the feature "nUnits" appears twice'],
  [arff('1,?,other'), 'line 6: "y": the value is missing'],
  [arff('1,,other'), 'line 6: "y": the cell is blank'],
  [arff('1, 2,'), 'line 6: the row has 2 values, and there are 3 attributes'],
  [arff('1,0x2,other'), '"y": "0x2" is not a number'],
  [arff('1,2,maybe'), '"maybe" is not one of product, other'],
  [arff('1,2,other,{3}'), 'row weights are not supported'],
  [arff("1,2,'other"), 'is not closed'],
  [arff('{7 1}'), 'no attribute has the index 7'],
  [arff('', 'sky {sunny}\n@attribute day date\n@attribute class {a}'), '"sky" is nominal, "day" is date'],
  [arff('', 'x numeric\n@attribute speed numeric'), 'the class "speed" is numeric'],
  ['@relation r\n@attribute x numeric\n', 'there is no @data line'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
