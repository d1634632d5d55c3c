import { Piscina } from 'piscina';
import type { Extractor } from '../methods/extractor.ts';
import { reviveExtractor, reviveMethod } from '../methods/portable.ts';
import { type PageTask, visitPage } from './each-page.ts';
import { predictionsIn } from './predictions.ts';
import type { Answer, ScoreSettings } from './score.ts';
import { scorePage } from './score-page.ts';
import { type ExampleSettings, type LearnSettings, learnWithout, pageExamples, trainerOf } from './training.ts';

const entryOf = ({ entry }: PageTask) => ({ ...entry, labels: () => entry.labels });

async function setUp(settings: ScoreSettings | ExampleSettings | LearnSettings) {
  if (settings.kind === 'score') {
    const extractors = await Promise.all(settings.extractors.map(reviveExtractor));
    return (task: PageTask<Answer[]>) =>
      visitPage(entryOf(task), (entry, open) =>
        scorePage(settings.pass, entry, open, (system, page) => {
          const answer = task.extra[system] as Answer;
          return typeof answer === 'number'
            ? (extractors[answer] as Extractor).candidates(page)
            : predictionsIn(page, answer);
        }),
      );
  }
  const method = await reviveMethod(settings.method);
  if (settings.kind === 'learn') {
    const trainer = trainerOf(method);
    return (heldOut: string[]) => learnWithout(heldOut, trainer, settings.examples, settings.options);
  }
  const [extractor, trainer] = [await reviveExtractor(settings.extractor), trainerOf(method, settings.asTable)];
  return (task: PageTask) => visitPage(entryOf(task), (entry, open) => pageExamples(entry, open, extractor, trainer));
}

export default await setUp(Piscina.workerData);
