import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FACTORIAL_PLAN } from '../../analysis/testing/plans';
import { crossCheck } from '../cross-check';
import { studySchema } from '../schema';
import { shippedStudy, shippedText } from '../testing/studies';
import { fieldName, readYaml } from '../yaml-file';
import { findingsOf } from '../zod-findings';
import { addCondition, copyCondition, removeCondition } from './condition-edits';
import { inTurn, listAt, move, remove, set, valueAt } from './data';
import {
  ACTS,
  actionsPath,
  addAct,
  addAction,
  addOrder,
  copyAction,
  moveAct,
  moveActionToAct,
  removeAct,
  removeAction,
} from './day-edits';
import {
  addCategory,
  addExample,
  addProbe,
  addQuestion,
  addQuestionPage,
  addScale,
  holdersOf,
  moveAnswer,
  PROBES,
  removeAnswer,
  setOption,
} from './page-edits';
import { addContrast, addHypothesis } from './plan-edits';
import { nameAfter, removeNamed, removeQuestion, rename, renameProblem } from './rename';
import { rewrite } from './rewrite';

const SURVEY = ['pages', 'survey'];
const [SURVEY_QUESTIONS, SCALES] = ['questions', 'scales'].map((field) => [...SURVEY, field]);
const text = shippedText('travel-day.yaml');
const draft = set([...SURVEY_QUESTIONS, 0, 'conditions'], ['HITL', 'POLICY'])(readYaml(text).value);
const mistakesOf = (value) =>
  [...findingsOf(studySchema, value).findings, ...crossCheck(value)].map(
    ({ path, message }) => `${fieldName(path)} ${message}`,
  );

/** Each picks among what the draft has, as the forms do, and never removes a list's last item. */
const STEPS = {
  addAction: ({ act }) => addAction(act),
  copyAction: ({ act, action }) => copyAction(act, action),
  moveAction: ({ act, action }) => move(actionsPath(act), action, 0),
  moveToAct: ({ act, action, spare }) => spare(actionsPath(act)) && moveActionToAct(act, action, 0),
  removeAction: ({ act, action, spare }) => spare(actionsPath(act)) && removeAction(act, action),
  renameAction: ({ act, action, id }) => rename('action', [...actionsPath(act), action], id),
  addAct: () => addAct,
  moveAct: ({ act }) => moveAct(act, 0),
  removeAct: ({ act, spare }) => spare(ACTS) && removeAct(act),
  addOrder: () => addOrder,
  addCategory: () => addCategory,
  addExample: ({ pick }) => addExample(pick(['categories'])),
  renameCategory: ({ pick, id }) => rename('category', ['categories', pick(['categories'])], id),
  removeCategory: ({ pick, spare }) =>
    spare(['categories']) && removeNamed('category', ['categories', pick(['categories'])]),
  addCondition: () => addCondition,
  copyCondition: ({ pick }) => copyCondition(pick(['conditions'])),
  renameCondition: ({ pick, id }) => rename('condition', ['conditions', pick(['conditions'])], id),
  removeCondition: ({ pick, spare }) => spare(['conditions']) && removeCondition(pick(['conditions'])),
  addContrast: () => addContrast,
  addHypothesis: ({ spare }) => spare(['conditions']) && addHypothesis,
  addScale: () => addScale(SURVEY),
  addProbe: () => inTurn(addProbe, (value) => addQuestion(holdersOf(value).at(-1), 'multiple')(value)),
  renameScale: ({ pick, id }) => rename('scale', [...SCALES, pick(SCALES)], id),
  removeScale: ({ pick, spare }) => spare(SCALES) && removeNamed('scale', [...SCALES, pick(SCALES)]),
  addQuestion: ({ number }) => addQuestion(SURVEY, ['likert', 'number', 'text'][number % 3]),
};

const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(60)), {
  minLength: 1,
  maxLength: 8,
});

function afterSteps(list) {
  return list.reduce((value, [name, number], turn) => {
    const pick = (path) => number % listAt(value, path).length;
    const spare = (path) => listAt(value, path).length > 1;
    const act = pick(ACTS);
    const edit = STEPS[name]({
      act,
      action: pick(actionsPath(act)),
      pick,
      spare,
      number,
      id: `id${number}-${turn}`,
    });
    return edit ? edit(value) : value;
  }, draft);
}

describe('edits', () => {
  it('leave nothing wrong but texts to fill in, in any sequence', () => {
    fc.assert(
      fc.property(steps, (list) => {
        expect(mistakesOf(afterSteps(list)).filter((mistake) => !mistake.endsWith(' is empty'))).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });

  it('reach the text with its comments in place', () => {
    const comments = (source) => source.match(/^ *#.*/gm);
    fc.assert(
      fc.property(steps, (list) => {
        const wanted = afterSteps(list);
        const rewritten = rewrite(text, wanted);
        expect(readYaml(rewritten).value).toEqual(wanted);
        expect(comments(rewritten)).toEqual(comments(text));
      }),
      { numRuns: 15 },
    );
  });

  it('take a draft of any shape without throwing', () => {
    const part = fc.constantFrom(
      ['day'],
      ACTS,
      actionsPath(0),
      ['day', 'orders'],
      ['conditions'],
      ['analysis'],
      ['pages'],
    );
    const all = inTurn(
      addAction(0),
      addAct,
      addOrder,
      addCondition,
      addContrast,
      removeCondition(0),
      addScale(SURVEY),
      addProbe,
      addCategory,
    );
    fc.assert(
      fc.property(part, fc.jsonValue({ maxDepth: 2 }), (path, junk) => {
        expect(all(set(path, junk)(draft)).title).toBe(draft.title);
      }),
    );
  });

  it('keep the planned contrasts when POLICY is renamed', () => {
    const { analysis } = rename('condition', ['conditions', 2], 'RULES')(draft);
    expect(analysis.hypotheses.map(({ condition }) => condition)).toEqual(['RULES', 'RULES']);
    expect(analysis.contrasts).toEqual(
      ['AUTO', 'HITL'].map((baseline) => ({ condition: 'RULES', baseline })),
    );
    expect(rename('condition', ['conditions', 0], 'ASK')(draft).analysis.contrasts).toBeUndefined();
  });

  it('drop a question with the only condition that asks it, rather than asking everyone', () => {
    const edited = inTurn(removeCondition(2), removeCondition(0))(draft);
    expect(listAt(edited, SURVEY_QUESTIONS)).toEqual(listAt(draft, SURVEY_QUESTIONS).slice(1));
  });

  it('remove an action’s need and grant with it, unless another action has them too', () => {
    const scoped = set(['conditions', 0, 'scope'], { granted: draft.day.granted })(draft);
    const sizes = ({ day, conditions }) =>
      [day.needs, day.granted, conditions[0].scope.granted].map(({ length }) => length);
    expect(sizes(removeAction(0, 0)(scoped))).toEqual([9, 14, 14]);
    expect(sizes(inTurn(copyAction(0, 0), removeAction(0, 0))(scoped))).toEqual([10, 15, 15]);
  });

  it('carry an acknowledgement along with its subject', () => {
    const acknowledged = set(
      ['acknowledged'],
      [{ check: 'one-kind:private', reason: 'As in the paper.' }],
    )(draft);
    expect(rename('category', ['categories', 3], 'secret')(acknowledged).acknowledged[0].check).toBe(
      'one-kind:secret',
    );
    expect(removeNamed('category', ['categories', 3])(acknowledged).acknowledged).toEqual([]);
  });

  it('refuse an id that is taken or malformed', () => {
    const problem = (id) => renameProblem(draft, 'category', ['categories', 0], id);
    expect([problem('SEND'), problem('spend'), problem('2x')]).toEqual([
      'is already in use',
      undefined,
      expect.stringContaining('letter'),
    ]);
  });

  it('name a new item after its title, once', () => {
    const path = ['categories', 4];
    const named = inTurn(
      addCategory,
      nameAfter('category', path, 'Réglages du compte'),
      nameAfter('category', path, 'Other'),
    );
    expect(valueAt(named(draft), [...path, 'id'])).toBe('reglages-du-compte');
  });

  it('say what a new page lacks', () => {
    expect(mistakesOf(inTurn(remove(['pages', 'survey']), addQuestionPage('survey'))(draft))).toContain(
      'pages.survey.title is empty',
    );
  });
});

describe('the answers that pass', () => {
  const after = (question, edit) => edit({ question }).question.accept;
  const labels = ['question', 'labels'];
  const likert = { labels: ['a', 'b', 'c'], accept: [2] };

  it('follow a point that moves', () => {
    expect(after(likert, moveAnswer(labels, 1, 2))).toEqual([3]);
    expect(after(likert, removeAnswer(labels, 0))).toEqual([1]);
    expect(after(likert, removeAnswer(labels, 1))).toEqual([]);
  });

  it('follow an option that is retyped, also through another option’s text', () => {
    const retype = inTurn(
      ...['Yes', 'Yes,', 'Yes, often'].map((typed) => setOption(['question'], 1, typed, [1])),
    );
    expect(after({ options: ['Yes', 'Often'], accept: ['Often'] }, retype)).toEqual(['Yes, often']);
    const other = inTurn(...['Yes', 'Yes,'].map((typed) => setOption(['question'], 0, typed, [1])));
    expect(after({ options: ['No', 'Yes'], accept: ['Yes'] }, other)).toEqual(['Yes']);
  });
});

describe('a plan that names a scale and an answer', () => {
  const planned = readYaml(shippedStudy('factorial', FACTORIAL_PLAN).source).value;
  const scale = ['pages', 'before', 'scales', 0];
  const question = ['pages', 'before', 'questions', 2];

  it('follows them when they are renamed', () => {
    const renamed = inTurn(rename('scale', scale, 'nfc'), rename('question', question, 'coding'))(planned);
    expect(mistakesOf(renamed)).toEqual([]);
    expect(renamed.analysis).toMatchObject({ moderator: 'scale_nfc', covariates: ['answer_coding'] });
    expect(renamed.analysis.hypotheses).toHaveLength(7);
  });

  it('loses only the tests that need them when they are removed', () => {
    const removed = inTurn(removeQuestion(question), removeNamed('scale', scale))(planned);
    expect(JSON.stringify(removed.analysis)).not.toMatch(/scale_need|answer_years/);
    expect(removed.analysis.hypotheses).toHaveLength(5);
  });
});

describe('a draft with probes', () => {
  const probed = readYaml(shippedStudy('probed').source).value;

  it.each([
    ['scale', ['pages', 'before', 'scales', 0]],
    ['scale', [...PROBES, 3, 'scales', 0]],
    ['action', [...actionsPath(1), 0]],
    ['condition', ['conditions', 0]],
    ['level', ['factors', 0, 'levels', 1]],
  ])('stays sound when a %s is renamed', (thing, path) => {
    expect(mistakesOf(rename(thing, path, 'renamed')(probed))).toEqual([]);
  });

  it('gives recall its own questions back when the last written one goes', () => {
    const recall = [...PROBES, 4];
    expect(
      inTurn(addQuestion(recall, 'choice'), removeQuestion([...recall, 'questions', 0]))(probed),
    ).toEqual(probed);
  });
});
