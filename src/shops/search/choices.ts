import { attribute, type PageElement } from '../../page/tree.ts';
import { FACET, ORDERING, openingCue, wordsOf } from '../cues.ts';
import { describeTitle } from '../identity/index.ts';
import { Query, tokensOf } from '../query.ts';
import { nameOf, promptOf } from '../search-form/controls.ts';
import type { SearchControls } from '../search-form/index.ts';
import { has, initialValues, isDisabled, type ListOption, optionsOf } from './fields.ts';

/** The option taken in each of a form's lists, by the list's name. */
export type FormChoice = ReadonlyMap<string, ListOption>;

interface List {
  name: string;
  /** "All makers", or a prompt such as "-- Choose --". */
  any: ListOption | undefined;
  options: ListOption[];
}

/** A list as its page has it, where that sends nothing: its prompt is a disabled option. */
export const UNTOUCHED: ListOption = { value: '', text: '' };

export const MOST_CHOICES = 16;
const ANY = openingCue('anyOption');
const PROMPT = /^\s*--.*--\s*$/;

function readList(element: PageElement): List {
  const all = optionsOf(element);
  const isAny = ({ value, text }: ListOption) =>
    value === '' || (!/^\W*\d/.test(text) && ANY.test(wordsOf(text))) || PROMPT.test(text);
  const isHeading = ({ value, text }: ListOption) =>
    /^(-1|all|\*)$/i.test(value) || (value === '0' && FACET.test(wordsOf(text)));
  const maySendNothing = initialValues(element).length === 0 && !has(element, 'required');
  const any = maySendNothing ? UNTOUCHED : (all.find(isAny) ?? all.slice(0, 1).find(isHeading));
  const options = all.filter((option) => option !== any && !isAny(option) && tokensOf(option.text).length > 0);
  return { name: attribute(element, 'name') ?? '', any, options };
}

/** The lists that narrow a search. Beside a box, the others set its mode or order and are left as they are. */
function narrowingLists({ box, lists }: SearchControls): List[] {
  const narrows = (words: string) => !ORDERING.test(words) && (!box || FACET.test(words));
  return lists
    .filter((list) => narrows(`${nameOf(list)} ${promptOf(list)}`) && !has(list, 'multiple') && !isDisabled(list))
    .map(readList)
    .filter(({ name, options }) => name !== '' && options.length > 0);
}

/** Every way to take one of the options that `offered` gives for each list. */
function combinations(lists: readonly List[], offered: (list: List) => ListOption[]): FormChoice[] {
  let choices: FormChoice[] = [new Map()];
  for (const list of lists) {
    const options = offered(list).slice(0, MOST_CHOICES);
    choices = choices.flatMap((choice) => options.map((option) => new Map(choice).set(list.name, option)));
    choices = choices.slice(0, MOST_CHOICES);
  }
  return choices;
}

const widest = (list: List) => (list.any ? [list.any] : list.options);

/** Each option of the first list in turn, with the other lists as wide as they go. */
export function eachOption(controls: SearchControls): FormChoice[] {
  const lists = narrowingLists(controls);
  return lists.length === 0 ? [] : combinations(lists, (list) => (list === lists[0] ? list.options : widest(list)));
}

export interface Round {
  choices: FormChoice[];
  /** Whether it covers the whole catalogue, so that no later round can find more once it has shown any product. */
  isComplete: boolean;
}

/** What to choose for a query, in rounds. A later round is for when the earlier ones found nothing. */
export function roundsFor(controls: SearchControls, query: Query): Round[] {
  const lists = narrowingLists(controls);
  const taking = (fits: (text: string) => boolean) => {
    const fitting = (list: List) =>
      controls.box && list.any ? [] : list.options.filter(({ text }) => fits(text.replace(/\(\d+\)\s*$/, '')));
    if (!lists.some((list) => fitting(list).length > 0)) return [];
    return combinations(lists, (list) => (fitting(list).length > 0 ? fitting(list) : widest(list)));
  };
  const named = taking(
    (text) => query.matches(text) || (tokensOf(text).length > 0 && new Query(text.slice(0, 200)).matches(query.text)),
  );
  // "iPhone" is under Apple and under phones, though its cases are not.
  const { brands, category } = describeTitle(query.text);
  const implied = taking((text) => {
    const option = describeTitle(text);
    return option.brands.some((brand) => brands.includes(brand)) || (!!category && option.category === category);
  });
  const key = (choice: FormChoice) => JSON.stringify([...choice.values()].map(({ value }) => value));
  const asked = new Set<string>();
  const unasked = (choices: FormChoice[]) =>
    choices.filter((choice) => !asked.has(key(choice)) && asked.add(key(choice)));
  return [
    { choices: unasked(named), isComplete: false },
    { choices: unasked([...implied, ...combinations(lists, widest)]), isComplete: true },
    { choices: controls.box ? [] : unasked(eachOption(controls)), isComplete: true },
  ];
}
