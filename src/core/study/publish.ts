import { oncePer } from '../collections';
import { type PlanText, planTextOf } from '../planning/plan-text';
import { LOG_FORMAT, markOf } from '../session/events';
import { studyHash } from '../stored';
import { acceptedBy, allQuestionsOf, questionsOf } from './asked';
import { designOf } from './design/design';
import { isOneWay } from './design/factors';
import { exitsOf } from './exits';
import { Pieces } from './pieces';
import type { Study } from './schema';
import { sourcesOf } from './sources';
import { bonusAfterwards } from './view/bonus-page';
import type { Gate, Manifest, Source } from './view/manifest';
import { isAboutActions } from './view/question-views';
import type { CommonView, EntryView, PlaceView, Step } from './view/types';
import { commonView, entryView, placeView, textPage } from './view/views';

/** All that the database stores for one frozen version. */
export interface Publication {
  /** SHA-256 of the study's content. Comments, layout and key order do not change it. */
  hash: string;
  logFormat: number;
  /** The YAML, with `extends` resolved. */
  source: string;
  study: Study;
  planText: PlanText;
  entry: EntryView;
  common: CommonView;
  /** The text that the arms' views are made of. */
  pieces: string[];
  /** One for each place, whose group is its `condition`. `required` lists the marks that a complete log holds. */
  arms: Array<{ condition: string; order: string; pieces: number[]; required: string[] }>;
  manifest: Manifest;
  recruitment: {
    target: number;
    expireMinutes: number;
    refill: boolean;
    sources: Source[];
    /** By group. */
    ratios: Record<string, number>;
    /** Blocks hold the groups alone, and each group goes through its own places in turn. */
    groupsFirst: boolean;
  };
}

/** The part of a publication that is the same for every place. */
export function publishCommon(study: Study): Pick<Publication, 'entry' | 'common' | 'manifest'> {
  const common = commonView(study);
  const debrief = textPage(study.pages.debrief, study.images);
  return {
    entry: entryView(study),
    common,
    manifest: {
      gates: gatesOf(study, common),
      beforeAssignment: common.steps.flatMap((step) => marksOf(step)),
      exits: exitsOf(study.recruitment),
      debrief: { ...debrief, body: [...debrief.body, ...bonusAfterwards(study)] },
      questionTypes: [...new Set(allQuestionsOf(study).map(({ type }) => type))],
    },
  };
}

/** Checking a large study's size works these out, and publishing it then takes the same ones. */
const viewsOf = oncePer((study: Study) => {
  const shared = publishCommon(study);
  const pieces = new Pieces();
  const arms = designOf(study).places.map((place) => {
    const view = placeView(study, place, pieces.standInFor);
    const marks = [
      ...shared.manifest.beforeAssignment,
      markOf({ type: 'assigned' }),
      ...view.steps.flatMap((step) => marksOf(step, view)),
      // Probes about single actions depend on how the day goes, so replay checks them and the database does not.
      ...(view.probes ?? []).flatMap((probe) => (isAboutActions(probe) ? [] : marksOf(probe))),
    ];
    return {
      condition: place.group,
      order: place.orderKey,
      pieces: pieces.add(view),
      required: [...new Set(marks)],
    };
  });
  return { ...shared, arms, pieces: pieces.all };
});

export function publish(study: Study, source: string): Publication {
  const { target, expire_minutes, refill } = study.recruitment;
  const { groups } = designOf(study);
  return {
    hash: studyHash(study),
    logFormat: LOG_FORMAT,
    source,
    study,
    planText: planTextOf(study),
    ...viewsOf(study),
    recruitment: {
      target,
      expireMinutes: expire_minutes,
      refill,
      sources: sourcesOf(study),
      ratios: Object.fromEntries(groups.map(({ id, ratio }) => [id, ratio])),
      groupsFirst: !isOneWay(study),
    },
  };
}

function marksOf(step: Step, arm?: PlaceView): string[] {
  switch (step.type) {
    case 'text':
      return [markOf({ type: 'continued', step: step.id })];
    case 'practice':
      return [markOf({ type: 'practised' })];
    case 'questions':
      return step.questions.map(({ key }) => markOf({ type: 'answered', question: key }));
    case 'assignment':
      return [];
    case 'day':
      // The first period brings the marks of them all.
      if (!arm || step.period !== 1) return [];
      return [
        ...arm.actions.map(({ position }) => markOf({ type: 'action_reached', position })),
        ...arm.acts.map((_, index) => markOf({ type: 'act_finished', act: index + 1 })),
      ];
    case 'finish':
      return [markOf({ type: 'finished' })];
    default:
      return [markOf({ type: `${step.type}_confirmed` })];
  }
}

function gatesOf(study: Study, common: CommonView): Gate[] {
  return common.steps.flatMap((step): Gate[] => {
    if (step.type !== 'questions' || !step.tries) return [];
    const questions = questionsOf(study, null).flatMap(({ key, page, question }) => {
      const accepted = page === step.id && acceptedBy(question);
      return accepted ? [{ key, accepted }] : [];
    });
    return step.id === 'screening'
      ? [{ page: 'screening', ending: 'screened_out', tries: step.tries, questions }]
      : [{ page: 'comprehension', ending: 'failed_comprehension', tries: step.tries, questions }];
  });
}
