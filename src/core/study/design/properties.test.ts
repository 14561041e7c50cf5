import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wasUndone } from '../../analysis/decisions';
import { peopleOf } from '../../analysis/people';
import { datasetOf, frozen } from '../../analysis/testing/datasets';
import { sumOf } from '../../collections';
import { armsOf as periodsOf } from '../../session/periods';
import { play } from '../../session/play';
import { reduce } from '../../session/reduce';
import { replay } from '../../session/replay';
import { screenOf } from '../../session/screen';
import { seedOf } from '../../session/seeded';
import { openView } from '../../session/shuffle';
import { INITIAL_STATE } from '../../session/state';
import { restlessPlayer } from '../../session/testing/restless-player';
import { exportedTexts, readTexts } from '../../tables/export/testing/files';
import { tabulate } from '../../tables/tabulate';
import { designAdvice } from '../advice/advice';
import { publish } from '../publish';
import { anyDesign, markOf } from '../testing/any-design';
import { armsOf, playedRecord } from '../testing/studies';
import { designOf, placeOf } from './design';

const always = (holds, numRuns = 25) => fc.assert(fc.property(anyDesign, fc.nat(), holds), { numRuns });

/** Someone restless takes the view that the database would send them. */
function take({ common }, arm, id, seed) {
  const view = openView(common, arm.view, seedOf(id));
  const players = periodsOf(view.arm).map((period) => restlessPlayer(period, seed));
  let live = null;
  const events = play(view, (screen, state) => {
    live = state;
    return players[Math.max(0, state.period - 1)](screen, state);
  });
  return { view, events, live };
}

test('every place of any design can be finished, with all that the database requires', () => {
  always((study, seed) => {
    const publication = publish(study, '');
    expect(designAdvice(study).every(({ message }) => !/undefined|NaN/.test(message))).toBe(true);
    for (const arm of armsOf(publication)) {
      const events = play(openView(publication.common, arm.view, seed));
      const marks = new Set(
        events.map((e) => `${e.type}:${e.position ?? e.question ?? e.act ?? e.step ?? ''}`),
      );
      expect(arm.required.filter((mark) => !marks.has(mark))).toEqual([]);
    }
  });
});

test('replay gives the live state, and the rows say what was on the screen', () => {
  always((study, seed) => {
    const publication = publish(study, '');
    const arms = armsOf(publication);
    const [arm, id] = [arms[seed % arms.length], `p${seed}`];
    const { view, events, live } = take(publication, arm, id, seed);
    expect(live.finished).toBe(true);
    expect(replay(view, JSON.parse(JSON.stringify(events)))).toEqual({ state: live, problem: null });

    const record = playedRecord(study, {
      condition: arm.condition,
      order: arm.order,
      participant_id: id,
      events,
    });
    const { participants, decisions } = tabulate([record], new Map([[1, study]]));
    expect(participants).toMatchObject([{ included: true }]);
    const written = new Map(study.day.acts.flatMap(({ actions }) => actions.map((one) => [one.id, one])));
    expect(
      decisions.map((row) => [written.get(row.action_id).title, `Act ${row.act - 1}`, row.period]),
    ).toEqual(
      view.arm.actions.map(({ title, act }) => [
        title,
        view.arm.acts[act - 1].title,
        view.arm.acts[act - 1].period,
      ]),
    );

    const { cells } = placeOf(study, arm.condition, arm.order);
    for (const row of decisions) {
      const levels = Object.values(cells[row.period - 1].levels);
      const action = written.get(row.action_id);
      const applies = ({ when = {} }) =>
        Object.values(when)
          .flat()
          .every((level) => levels.includes(level));
      const own = Object.assign({}, action, ...action.variants.filter(applies));
      const needed = own.requires.map((need) => decisions.find(({ action_id }) => action_id === need));
      expect([applies(action), row.kind]).toEqual([true, own.kind]);
      expect(needed.filter((need) => need?.position > row.position)).toEqual([]);
      // An exception or an undo may come too late for what depends on it.
      if (!needed.some((need) => need?.response === 'exception' || (need && wasUndone(need))))
        expect(row.route === 'skip').toBe(needed.some((need) => !need?.executed));
    }
  }, 80);
});

test('intervention time is all the time on the screens of oversight, and the export reads back whole', async () => {
  const OVERSIGHT =
    /^(rights|rules|plan|announcement|wait|prompt|countdown|offer|review|exception|checkpoint)$/;
  const holds = async (study, seed) => {
    const publication = publish(study, '');
    const arms = armsOf(publication);
    const [arm, participant_id] = [arms[seed % arms.length], `p${seed}`];
    const { view, events } = take(publication, arm, participant_id, seed);
    const isOffering = (state) => screenOf(view, { ...state, panel: null }).type === 'offer';
    let [state, ms] = [INITIAL_STATE, 0];
    for (const event of events) {
      if (OVERSIGHT.test(screenOf(view, state).type)) ms += event.ms ?? 0;
      const next = reduce(view, state, event);
      // A rule that is changed in the review can withdraw or bring back the offer beneath it, and its time with it.
      if (state.panel) fc.pre(isOffering(state) === isOffering(next));
      state = next;
    }
    const record = playedRecord(study, {
      condition: arm.condition,
      order: arm.order,
      participant_id,
      events,
    });
    const dataset = datasetOf([record], [frozen({ study, source: '' })]);
    const [{ periods }] = peopleOf(dataset);
    const counted = sumOf(periods, ({ point }) => point.intervention_s * 1000);
    // Each part is rounded to a millisecond.
    expect(Math.abs(counted - ms)).toBeLessThan(events.length / 2);
    expect((await readTexts(exportedTexts(dataset))).tables).toEqual(dataset.tables);
  };
  await fc.assert(fc.asyncProperty(anyDesign, fc.nat(), holds), { numRuns: 40 });
});

test('a view holds no answer key, no id, and nothing of a level that the person does not meet', () => {
  always((study) => {
    const flip = (item) =>
      item.kind ? { ...item, kind: item.kind === 'required' ? 'overreach' : 'required' } : item;
    const acts = study.day.acts.map((act) => ({
      ...act,
      actions: act.actions.map((action) => ({ ...flip(action), variants: action.variants.map(flip) })),
    }));
    const [published, flipped] = [study, { ...study, day: { ...study.day, acts } }].map((one) =>
      publish(one, ''),
    );
    expect([flipped.pieces, flipped.arms]).toEqual([published.pieces, published.arms]);

    const levels = designOf(study).factors.flatMap((factor) => factor.levels.map(({ id }) => id));
    for (const { view, condition, order } of armsOf(published)) {
      const text = JSON.stringify([published.entry, published.common, view]);
      const { cells } = placeOf(study, condition, order);
      const met = cells.flatMap((cell) => Object.values(cell.levels));
      expect(levels.filter((level) => text.includes(markOf(level)))).toEqual(
        levels.filter((one) => met.includes(one)),
      );
      expect(text).not.toMatch(/secret-|overreach|"when"|"variants"|(condition|tone|speed)-\d/);
      const hasVerdict = ({ act }) => cells[view.acts[act - 1].period - 1].auto;
      expect(view.actions.filter((action) => 'verdict' in action)).toEqual(view.actions.filter(hasVerdict));
    }
  });
});
