import { actionsOf } from './contents';
import { dayOf, dayVaries } from './design/day';
import { designOf } from './design/design';
import { mechanismsIn } from './mechanisms';
import type { Study } from './schema';

/** The paper's own study, which leads the gallery and is published at the first start. */
export const FIRST_STUDY = 'travel-day';

export type GalleryEntry = ReturnType<typeof entryOf>;

/** A shipped file opens with a comment, whose first paragraph says what it is for. */
const aboutIn = (source: string) =>
  /^(?:# (?!yaml-language-server).*\n)+/m.exec(source)?.[0].replace(/^# /gm, '').replace(/\s+/g, ' ').trim();

/** Such as "2 × 2, between people". */
function shapeOf(study: Study): string {
  const factors = designOf(study).factors.filter(({ levels }) => levels.length > 1);
  if (factors.length === 0) return 'One condition';
  const sizes = factors.map(({ levels }) => levels.length).join(' × ');
  const within = factors.filter(({ isWithin }) => isWithin).length;
  const who = within === 0 ? 'between people' : within === factors.length ? 'within each person' : 'mixed';
  return `${sizes}${factors.length === 1 ? ' conditions' : ''}, ${who}`;
}

function featuresOf(study: Study): string[] {
  const { day, language } = study;
  const mechanisms = designOf(study).cells.flatMap((cell) => mechanismsIn(cell).map(({ label }) => label));
  const others = {
    'Diffs and commands': actionsOf(study).some(({ details }) =>
      ['diff', 'terminal'].includes(details.style),
    ),
    'Varies by cell': dayVaries(study),
    Shuffled: day.shuffle.length > 0,
    'Repeated ratings': day.probes.some(({ at }) => at !== 'recall'),
    Recall: day.probes.some(({ at }) => at === 'recall'),
    Bonus: study.bonus,
    [`In ${new Intl.DisplayNames('en', { type: 'language' }).of(language)}`]: !language.startsWith('en'),
  };
  return [...new Set(mechanisms), ...Object.keys(others).filter((name) => others[name])];
}

const entryOf = ({ study, source }: { study: Study; source: string }) => ({
  id: study.id,
  about: aboutIn(source),
  question: study.analysis.question,
  design: shapeOf(study),
  size: `${Math.max(...designOf(study).groups.map((group) => dayOf(study, group).actions.length))} actions, about ${study.minutes} minutes`,
  features: featuresOf(study),
});

/** What the console and the command line say of each shipped study. All of it comes from the study's own file. */
export const galleryOf = (files: ReadonlyArray<Parameters<typeof entryOf>[0]>) =>
  files
    .map(entryOf)
    .sort((a, b) => Number(b.id === FIRST_STUDY) - Number(a.id === FIRST_STUDY) || a.id.localeCompare(b.id));
