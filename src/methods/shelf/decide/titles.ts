import { type Decision, decide, type Weights } from '../../../learn/choice/decide.ts';
import { type Evidence, meanOf } from '../../../learn/choice/features.ts';
import { captionOf, MANY, mix, SAMPLE, slotOf } from '../../../page/view/index.ts';
import { cached, sampleOf } from '../../../support/collections.ts';
import { squash } from '../../../support/text.ts';
import { type Member, TITLE_SLOT } from '../features/title.ts';
import type { Card } from '../lists/card.ts';
import type { Region, Regions } from '../lists/region.ts';
import type { Name } from '../names/names.ts';

/** How much a phrase's own features count beside those of its slot. */
const OWN_SHARE = 0.3;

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

/** Decides each card's title. Its phrases are aligned into slots, and each is judged mostly by its whole slot. */
export function decideTitles(regions: Regions, cards: readonly Card[], weights: Weights): Decision<Name>[] {
  const slots = new Map<number, Member[]>();
  const aligned = cards.map(({ region, stated }) => {
    const taken: Member[][] = [];
    const isNamed = region.name && region.name.score > 0;
    const names = region.names.slice(0, MANY).concat(isNamed ? [] : captionName(regions, region));
    for (const name of names) {
      let key = slotOf(name.element, region.elements);
      // The second line of a cell is another slot than its first.
      while (taken.includes(slots.get(key) as Member[])) key = mix(key, 1) + 1;
      const slot = cached(slots, key, () => []);
      slot.push({ name, card: region, stated });
      taken.push(slot);
    }
    return { names, taken };
  });
  const evidence = new Map<Member[], [mean: Evidence, whole: Evidence]>();
  const judge = (slot: Member[]): [Evidence, Evidence] => {
    const members = sampleOf(slot, SAMPLE);
    return [
      meanOf(members.map(({ name }) => ownEvidence(name))),
      TITLE_SLOT.evidence({ members, coverage: slot.length / cards.length }),
    ];
  };
  return aligned.map(({ names, taken }) => {
    const all = names.map((name, place) => {
      if (names.length === 1) return [];
      const [mean, whole] = cached(evidence, taken[place] as Member[], judge);
      return ownEvidence(name)
        .map((value, feature) => value * OWN_SHARE + (mean[feature] as number) * (1 - OWN_SHARE))
        .concat(whole);
    });
    return decide(names, all, weights);
  });
}
