import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseArff } from '../../learn/arff.ts';
import { parseCsvTable } from '../../learn/csv-table.ts';
import { PACKAGE_ROOT } from '../../support/version.ts';
import { shelfscan } from '../../testing/cli.ts';
import { twoShops } from '../../testing/two-shops.ts';

test('every candidate is a row, with its origin, features and class, whether or not the filter keeps it', async () => {
  const { stdout, status } = await shelfscan(['features', '--corpus', twoShops()]);
  const [header, ...rows] = stdout.trimEnd().split('\n');
  expect(status).toBe(0);
  expect(header).toBe(
    'site,page,xpath,nImages,nLinks,nBolds,nItalics,nFonts,nBrs,nLists,nWords,nUnits,nPrices,nPromos,nDigits,class',
  );
  expect(rows).toHaveLength(10);
  expect(rows).toContain('a.example,list,/html[1]/body[1]/ul[1]/li[2],1,1,1,0,0,0,1,3,1,0,0,6,product');
  expect(rows).toContain('b.example,list,/html[1]/body[1]/nav[1]/ul[1]/li[1],0,1,1,0,0,0,1,1,0,0,0,0,other');
});

test('ARFF holds the same table and the same sites', async () => {
  const call = ['features', '--corpus', twoShops()];
  const [csv, arff] = await Promise.all([shelfscan(call), shelfscan([...call, '--format', 'arff'])]);
  expect(parseArff(arff.stdout, 'arff')).toEqual(parseCsvTable(csv.stdout, 'csv'));
});

test('a method that proposes nothing gives the header, and says so', async () => {
  const { stdout, stderr } = await shelfscan(['features', '--corpus', twoShops(), '--method', 'simhash:h=50']);
  expect(stdout.trimEnd().split('\n')).toHaveLength(1);
  expect(stderr).toContain('simhash:h=50 proposes no region');
});

test("the bundled corpus's committed table is what the command writes", async () => {
  const { stdout } = await shelfscan(['features', '--corpus', 'datasets/thesis-24']);
  expect(stdout).toBe(readFileSync(`${PACKAGE_ROOT}labels/thesis-24/features.csv`, 'utf8'));
});
