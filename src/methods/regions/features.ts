/** Table 6 of the thesis, with our choices for its lost rows. */
export const FEATURE_NAMES = [
  'nImages',
  'nLinks',
  'nBolds',
  'nItalics',
  'nFonts',
  'nBrs',
  'nLists',
  'nWords',
  'nUnits',
  'nPrices',
  'nPromos',
  'nDigits',
] as const;

export type FeatureName = (typeof FEATURE_NAMES)[number];

/** Counts, in the order of `FEATURE_NAMES`. */
export type SubtreeFeatures = number[];

export const featureIndex = (name: FeatureName) => FEATURE_NAMES.indexOf(name);

const ZEROS = FEATURE_NAMES.map(() => 0);

const TAG_FEATURES = new Map(
  Object.entries({
    img: 'nImages',
    a: 'nLinks',
    b: 'nBolds',
    strong: 'nBolds',
    i: 'nItalics',
    em: 'nItalics',
    font: 'nFonts',
    br: 'nBrs',
    li: 'nLists',
  } as const).map(([tag, name]) => [tag, featureIndex(name)]),
);

// Fixed, and apart from the general term list: these words move the baselines' scores by tens of points.
const DONG = String.raw`(?:đồng|đ)(?![\p{L}\p{N}])`;
const TEXT_FEATURES = Object.entries({
  nWords: /\S+/g,
  nUnits: new RegExp(String.raw`vnd|vnđ|usd|[$₫€£¥]|\d\s*${DONG}`, 'giu'),
  nPrices: /(?<!\p{L})(?:giá|price)(?!\p{L})/giu,
  nPromos: /khuyến\s+m[ãạ]i/giu,
  nDigits: /\d/g,
}).map(([name, pattern]) => ({ index: featureIndex(name as FeatureName), pattern }));

const LEADING_DONG = new RegExp(String.raw`^\s*${DONG}`, 'iu');

/** An element's own contribution, without its children's. */
export function tagFeatures(tag: string): SubtreeFeatures {
  const features = ZEROS.slice();
  const index = TAG_FEATURES.get(tag);
  if (index !== undefined) features[index] = 1;
  return features;
}

export function textFeatures(text: string): SubtreeFeatures {
  const features = ZEROS.slice();
  for (const { index, pattern } of TEXT_FEATURES) {
    let count = 0;
    while (pattern.test(text)) count++;
    features[index] = count;
  }
  return features;
}

/** Whether two neighbouring texts make a currency mark that neither has alone, as in `<b>100</b>đ`. */
export function joinsIntoUnit(before: string, after: string): boolean {
  return LEADING_DONG.test(after) && /\d/.test(before.trimEnd().slice(-1));
}
