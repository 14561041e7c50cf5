import { designAdvice } from '../advice/advice';
import { actionsOf } from '../contents';
import { designOf } from '../design/design';
import { loadStudy, type ReadBase } from '../load';
import type { Study } from '../schema';
import type { Problem } from '../yaml-file';
import { textAt } from './data';

export interface DraftCheck {
  /** Undefined when the text is not readable YAML. */
  value: unknown;
  /** What participants would get. Null when a problem stops the text from making a study. */
  study: Study | null;
  /** The text with `extends` resolved, as far as it can be. */
  source: string;
  problems: Problem[];
  advice: Array<Problem & { id: string }>;
  /** The study is large, so its advice and its size have been left for a check in full. */
  isPartial: boolean;
}

/** Past this many actions in all places together, advice and the published size take too long to wait for. */
const QUICKLY_CHECKED = 10_000;
const isLarge = (study: Study) => designOf(study).places.length * actionsOf(study).length > QUICKLY_CHECKED;

/** All that the editor shows about a text. It belongs to the study served at /s/`slug`. */
export function checkDraft(text: string, slug: string, readBase?: ReadBase, inFull = false): DraftCheck {
  const isPutOff = (study: Study) => !inFull && isLarge(study);
  const {
    asRead: study,
    source,
    problems,
    locate,
    value,
  } = loadStudy(text, readBase, { skipsSize: isPutOff });
  const isPartial = study !== null && isPutOff(study);
  const id = textAt(value, ['id']);
  const message = `must stay "${slug}", which is this study’s address`;
  return {
    value,
    study,
    source,
    problems: id === slug || id === '' ? problems : [locate({ path: ['id'], message }), ...problems],
    isPartial,
    advice:
      study && !isPartial ? designAdvice(study).map((found) => ({ ...locate(found), id: found.id })) : [],
  };
}
