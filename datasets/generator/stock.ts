import { DEPARTMENTS, type Department } from './departments.ts';
import type { Design, Product } from './design.ts';
import type { Random } from './random.ts';

const GIFTS = [
  'Tặng phiếu mua hàng 100.000đ',
  'Tặng áo mưa',
  'Miễn phí giao hàng nội thành',
  'Tặng bộ quà trị giá 250.000đ',
  'Giảm thêm 2% khi đặt qua mạng',
];
const DONG_PER_DOLLAR = 19_500;

function modelsOf(department: Department) {
  return department.lines.flatMap(([maker, list, low, high]) =>
    list.split('|').flatMap((model, rank, models) => {
      const thousands = low * (high / low) ** (rank / (models.length - 1));
      return department.variants.map((variant) => ({ department, maker, model, variant, thousands }));
    }),
  );
}

/** For a model whose name begins with its own noun: the maker goes before the model number, or last. */
function withMaker(model: string, maker: string): string {
  return model.replace(/(?= [A-Z]\S)|$/, ` ${maker}`);
}

function shelfPrice(thousands: number, { currency }: Design): number {
  if (currency === 'USD') return Math.round((thousands * 1000) / DONG_PER_DOLLAR);
  return thousands < 1000 ? Math.round(thousands) * 1000 : Math.round(thousands / 10) * 10_000;
}

/** `count` different products of the kinds that a shop sells, in the order of its departments. */
export function inventStock(design: Design, count: number, random: Random): Product[] {
  const models = design.departments.flatMap((name) => modelsOf(DEPARTMENTS[name]));
  const order = design.departments.map((name): Department => DEPARTMENTS[name]);
  const chosen = random.sample(models, count).sort((a, b) => order.indexOf(a.department) - order.indexOf(b.department));
  const reducedShare = random.between(10, 45) / 100;
  let id = random.between(200, 9000);
  return chosen.map(({ department, maker, model, variant, thousands }) => {
    const specs = department.specs.map((choices) => random.pick(choices.split('|')));
    const words = department.noun
      ? [design.titles !== 'short' && department.noun, maker, model]
      : [withMaker(model, maker)];
    const details = design.titles === 'detailed' && `(${specs.join(', ')})`;
    const asked = (thousands * random.between(94, 108)) / 100;
    const hasPrice = random.chance(0.94);
    const isReduced = hasPrice && random.chance(reducedShare);
    id += random.between(1, 23);
    return {
      id,
      title: [...words, variant, details].filter(Boolean).join(' '),
      maker,
      department: department.name,
      price: hasPrice ? shelfPrice(asked, design) : null,
      oldPrice: isReduced ? shelfPrice((asked * random.between(106, 130)) / 100, design) : undefined,
      hasPicture: random.chance(0.97),
      isNew: random.chance(0.14),
      inStock: random.chance(0.9),
      vatExtra: random.chance(0.25),
      warrantyMonths: random.pick([12, 12, 12, 24, 36]),
      specs,
      gift: random.chance(0.2) ? random.pick(GIFTS) : undefined,
    };
  });
}
