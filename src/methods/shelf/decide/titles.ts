import { type Decision, decide, type Weights, withAnswers } from '../../../learn/choice/decide.ts';
import { type Evidence, meanOf } from '../../../learn/choice/features.ts';
import { captionOf, MANY, SAMPLE, SEVERAL, slotOf } from '../../../page/view/index.ts';
import { cached, sampleOf } from '../../../support/collections.ts';
import { squash } from '../../../support/text.ts';
import { type Member, TITLE_SLOT } from '../features/title.ts';
import type { Card } from '../lists/card.ts';
import type { Region, Regions } from '../lists/region.ts';
import type { Name } from '../names/names.ts';

/** A card with no text but its price may be named by its picture's caption. */
function captionName({ names }: Regions, { photos: [photo] }: Region): Name[] {
  const caption = photo?.href && (captionOf(photo.element) ?? (photo.token.link && captionOf(photo.token.link)));
  if (!photo || !caption) return [];
  const { token, element } = photo;
  return [names.read({ text: squash(caption), first: token, last: token, key: caption, element })].filter(
    (name) => name !== null,
  );
}

const ownEvidence = ({ evidence, pairing }: Name) => evidence.concat(pairing);

/** Aligns the phrases of a list's cards into slots, and decides which is the title: once for all cards with the same slots. */
export function decideTitles(regions: Regions, cards: readonly Card[], weights: Weights): Decision<Name>[] {
  const slots = new Map<number, Member[]>();
  const aligned = cards.map((card) => {
    const { region } = card;
    const keys: number[] = [];
    const names =
      region.name && region.name.score > 0
        ? region.names.slice(0, MANY)
        : region.names.slice(0, MANY).concat(captionName(regions, region));
    for (const name of names) {
      let key = slotOf(name.element, region.elements);
      // The second line of a cell is another slot than its first.
      while (keys.includes(key)) key++;
      cached(slots, key, () => []).push({ name, card: region, markup: card });
      keys.push(key);
    }
    return { names, keys, layout: `${keys} ${region.name && names.indexOf(region.name)}` };
  });
  const judged = new Map<number, [mean: Evidence, whole: Evidence]>();
  const judge = (key: number): [Evidence, Evidence] => {
    const slot = slots.get(key) as Member[];
    const members = sampleOf(slot, SEVERAL);
    return [
      meanOf(members.map(({ name }) => ownEvidence(name))),
      TITLE_SLOT.evidence({ members: sampleOf(slot, SAMPLE), coverage: slot.length / cards.length }),
    ];
  };
  const evidenceOf = (name: Name, key: number) => {
    const [mean, whole] = cached(judged, key, judge);
    // A phrase counts beside its slot, which tells a card that departs from its list.
    return meanOf([mean, mean, ownEvidence(name)]).concat(whole);
  };
  const decisions = new Map<string, Decision<Name>>();
  return aligned.map(({ names, keys, layout }) => {
    const make = () =>
      decide(
        names,
        names.map((name, place) => (names.length > 1 ? evidenceOf(name, keys[place] as number) : [])),
        weights,
      );
    return withAnswers(cached(decisions, layout, make), names);
  });
}
