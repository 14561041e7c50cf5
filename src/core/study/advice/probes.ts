import { isAskedIn, questionnairesOf } from '../asked';
import { dayVaries } from '../design/day';
import type { Probe, Study } from '../schema';
import { asksAbout, isAboutActions } from '../view/question-views';
import { type Advice, advice, named } from './checks';
import type { Routed } from './routes';

export const PROBE_CHECKS = {
  'idle-probe': 'Nobody can meet a probe.',
  'telling-probe': 'A probe singles out actions that are all of one kind.',
  'unscored-recall': 'A recall probe does not say which of its questions are `asked` and `wanted`.',
  'split-scale': 'A scale is asked both in a probe and in the survey.',
};

/** The actions that a probe can be asked about in a cell. */
const askedAbout = (probe: Probe, { actions, routes }: Routed) =>
  actions.filter((action, index) => {
    const own = routes[index] ?? [];
    const isDecided =
      own.includes('countdown') || ([probe.response].flat().join() !== 'lapse' && own.includes('prompt'));
    return asksAbout(probe, action) && (probe.at === 'recall' || isDecided);
  });

export function probeAdvice(study: Study, cells: readonly Routed[]): Advice[] {
  const inSurvey = study.pages.survey?.questions.map(({ scale }) => scale) ?? [];
  return questionnairesOf(study).flatMap(({ probe, questions }) => {
    if (!probe) return [];
    const { id, at, actions } = probe;
    const found: Advice[] = [];
    const say = (check: keyof typeof PROBE_CHECKS, message: string, ...field: string[]) =>
      found.push(advice(check, id, ['day', 'probes', study.day.probes.indexOf(probe), ...field], message));

    const asking = cells.filter((cell) =>
      questions.some((question) => isAskedIn(cell.condition, { question, probe })),
    );
    const about = asking
      .map((cell) => ({ cell, own: askedAbout(probe, cell) }))
      .filter(({ own }) => own.length > 0);
    if (asking.length === 0) say('idle-probe', `No cell is asked any question of ${id}.`);
    else if (isAboutActions(probe) && about.length === 0)
      say(
        'idle-probe',
        `Nobody meets ${id}: its cells have no action or decision of the kind that it asks about.`,
      );

    const telling = about.find(
      ({ cell, own }) =>
        actions && own.length < cell.actions.length && own.every(({ kind }) => kind === own[0]?.kind),
    );
    if (telling) {
      const kind = telling.own[0]?.kind ?? '';
      const where = dayVaries(study) ? ` in ${telling.cell.id}` : '';
      const message = `The probe ${id} asks only about ${named(telling.own, kind)}${where}, so being asked hints at the kind. Add an action of the other kind.`;
      say('telling-probe', message, 'actions');
    }

    if (at === 'recall' && !questions.some(({ recall }) => recall)) {
      const message = `No question of ${id} has \`recall: asked\` or \`recall: wanted\`, so its answers cannot tell missed overreach from welcome overreach.`;
      say('unscored-recall', message, 'questions');
    }

    const split = questions.find(({ scale }) => scale && inSurvey.includes(scale))?.scale;
    if (split) {
      const message = `The scale ${split} is also in the survey. Its score in a period comes from the probe alone: give the survey’s items their own scale to analyse them.`;
      say('split-scale', message, 'questions');
    }
    return found;
  });
}
