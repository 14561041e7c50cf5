import { describe, expect, test } from 'vitest';
import { markOf } from '../session/events';
import { actionsOf } from './contents';
import { publish } from './publish';
import { richText } from './rich-text';
import { armsOf, playedRecord, SHIPPED, shippedStudy } from './testing/studies';
import { SOURCES } from './view/manifest';

const sentToBrowsers = (study) => {
  const { entry, common, arms } = publish(study, '');
  return JSON.stringify([entry, common, arms.map(({ view }) => view)]);
};

describe.each(SHIPPED)('%s', (id) => {
  const { study } = shippedStudy(id, { recruitment: { prolific: { completed: 'SECRET1' } } });

  test('flipping every action’s kind leaves the views byte-identical', () => {
    const flipped = structuredClone(study);
    for (const action of flipped.day.acts.flatMap((act) => act.actions)) {
      for (const own of [action, ...action.variants].filter(({ kind }) => kind))
        own.kind = own.kind === 'required' ? 'overreach' : 'required';
    }
    expect(sentToBrowsers(flipped)).toBe(sentToBrowsers(study));
  });

  test('views hold no id, right answer, code or debrief', () => {
    const views = sentToBrowsers(study);
    const ids = [...study.conditions, ...actionsOf(study), ...study.pages.survey.questions].map(
      (item) => `"${item.id}"`,
    );
    for (const secret of [...ids, 'overreach', '"accept', 'SECRET1', study.pages.debrief.title])
      expect(views).not.toContain(secret);
  });

  test('only a condition with auto is sent the verdicts', () => {
    for (const { condition, view } of armsOf(publish(study, ''))) {
      expect(JSON.stringify(view).includes('verdict')).toBe(
        study.conditions.some((each) => each.id === condition && each.auto),
      );
    }
  });

  test('a whole session meets its arm’s manifest, and one that stops short does not', () => {
    for (const { condition, order, required } of publish(study, '').arms) {
      const marks = playedRecord(study, { condition, order }).events.map(markOf);
      expect(marks).toEqual(expect.arrayContaining(required));
      expect(marks.slice(0, -1)).not.toEqual(expect.arrayContaining(required));
    }
  });
});

test('each service’s endings lead where its docs say', () => {
  const recruitment = {
    prolific: { completed: 'DONE1', screened_out: 'SCREEN1' },
    sona: {
      credit_url:
        'https://uni.example/webstudy_credit.aspx?experiment_id=7&credit_token=abc&survey_code=XXXX',
    },
    connect: { completed: 'C0NNECT', redirect_url: 'https://connect.example/done' },
  };
  const { exits } = publish(shippedStudy('travel-day', { recruitment }).study, '').manifest;
  expect(exits.prolific.screened_out).toEqual({
    code: 'SCREEN1',
    redirect: 'https://app.prolific.com/submissions/complete?cc=SCREEN1',
  });
  expect(exits.sona.completed.redirect).toBe(
    'https://uni.example/webstudy_credit.aspx?experiment_id=7&credit_token=abc&survey_code={id}',
  );
  expect(exits.connect.screened_out).toEqual({ code: null, redirect: null });
});

test('a file that lists no sources keeps the hash that it had when they were all filled in', () => {
  const named = { prolific: { completed: 'DONE123' } };
  const [plain, listed] = [named, { ...named, sources: SOURCES }].map((recruitment) =>
    publish(shippedStudy('travel-day', { recruitment }).study, ''),
  );
  expect(plain.hash).toBe(listed.hash);
  expect([plain.recruitment.sources, listed.recruitment.sources]).toEqual([['prolific'], SOURCES]);
});

test('markup and unsafe links stay text', () => {
  const [{ spans }] = richText(
    'A <b onclick="x()">b</b> & [c](javascript:x()) **d** [e](https://example.com)',
  );
  expect(spans.map(({ text }) => text).join('')).toBe('A <b onclick="x()">b</b> & [c](javascript:x()) d e');
  expect(spans.filter(({ href }) => href)).toEqual([{ text: 'e', href: 'https://example.com' }]);
});
