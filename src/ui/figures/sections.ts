import type { FigureContent } from '../charts/content';
import { approvalByAction, approvalByPosition, speedByPosition } from './approval';
import { agreement, surveyScales } from './attitudes';
import type { FigureOf } from './common';
import { forest } from './contrasts';
import type { FigureData } from './figure-data';
import { participantFlow } from './flow';
import { MECHANISM_FIGURES } from './mechanisms';
import { blockingAndCompletion, interventionTime, prompts } from './outcomes';
import { detection, overreachFlow, reachedAndCaught } from './overreach';
import { rulesAlone, rulesByCategory } from './rules';

export interface Section {
  id: string;
  title: string;
  figures: FigureContent[];
}

const COMPARISONS: Array<[id: string, title: string, figures: FigureOf[]]> = [
  ['outcomes', 'Outcomes', [blockingAndCompletion, forest, prompts, interventionTime]],
  ['overreach', 'Overreach', [overreachFlow, reachedAndCaught, detection]],
  ['rules', 'Rules', [rulesByCategory, rulesAlone]],
  ['mechanisms', 'Mechanisms', MECHANISM_FIGURES],
  ['decisions', 'Decisions', [approvalByAction, approvalByPosition, speedByPosition]],
  ['attitudes', 'Attitudes', [agreement, surveyScales]],
];

/** Every section that has something to show. Only the last compares no outcomes. */
export function sectionsOf(data: FigureData, withComparisons: boolean): Section[] {
  const sections = withComparisons && data.results.n > 0 ? [...COMPARISONS] : [];
  sections.push(['participants', 'Participants', [participantFlow]]);
  return sections
    .map(([id, title, figures]) => ({
      id,
      title,
      figures: figures.flatMap((figureOf) => figureOf(data) ?? []),
    }))
    .filter(({ figures }) => figures.length > 0);
}
