import { type Variables, variablesOf } from '../../analysis/variables';
import { allQuestionsOf } from '../../study/asked';
import type { Study } from '../../study/schema';

/** A table has to cut a long question short, but a text can quote it whole. */
export function variablesInFull(study: Study): Variables {
  const variables = new Map(variablesOf(study));
  for (const { id, text } of allQuestionsOf(study)) {
    const [own, label] = [variables.get(`answer_${id}`), `“${text.replace(/\s+/g, ' ').trim()}”`];
    if (own) variables.set(own.id, { ...own, label, subject: `the answer to ${label}` });
  }
  return variables;
}
