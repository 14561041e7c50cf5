import { groupBy } from '../collections';
import { armIn, armsOf } from '../session/periods';
import { firstOf, type Player } from '../session/play';
import { screenAround } from '../session/questions';
import type { Screen } from '../session/screen';
import type { SessionState } from '../session/state';
import { questionsOf } from '../study/asked';
import { actionsInOrder } from '../study/contents';
import type { Cell } from '../study/design/cells';
import { dayOf } from '../study/design/day';
import { designOf, type Place } from '../study/design/design';
import { isOneWay } from '../study/design/factors';
import { cellsInWords } from '../study/design/words';
import { passingPlayer } from '../study/passing-player';
import type { Study } from '../study/schema';
import { condition as conditionSchema } from '../study/schema/condition';
import type { ActionView, ArmView, QuestionsStep, SessionView } from '../study/view/types';
import { commonView, placeView } from '../study/view/views';
import { album, keyOf, type Sighting, type Spotter, type Still } from './album';
import { playedIn } from './mechanisms';
import { placeWith, provoking, unshuffled } from './reach';

export interface Tour {
  before: Still[];
  /** Empty with one factor, where each condition's are among its own screens. */
  instructions: Still[];
  /** The screens that come of mechanisms, under the cells that share them. */
  oversight: Array<{ cells: Cell[]; stills: Still[] }>;
  /** Each form of each act's start and each action's prompt, in the first order. */
  day: Still[];
  probes: Still[];
  survey: Still[];
}

const ASK_ALL = conditionSchema.parse({ id: 'any', instructions: '-', ask_all: true });
const askingAll = ({ id, levels }: Cell): Cell => ({ ...ASK_ALL, id, levels });
const firstOrder = (study: Study) => study.day.orders[0]?.id ?? '';

const viewOf = (study: Study, place: Place): SessionView => ({
  common: commonView(study),
  arm: placeView(study, place),
  seed: 0,
});

/** A day with no probe in the way, whose periods have these cells. */
function dayWith(study: Study, cells: Cell[]) {
  const place = { ...(designOf(study).places[0] as Place), cells };
  const arm = placeView({ ...study, day: { ...study.day, probes: [] } }, place);
  const view = { common: commonView(study), arm, seed: 0 };
  const untilItEnds = (player?: Player) =>
    passingPlayer(study, null, (screen, state) => (state.dayFinished ? 'leave' : player?.(screen, state)));
  return { arm, view, untilItEnds };
}

/** One cell in every period, which reaches all that it could show in any of them. */
const dayIn = (study: Study, cell: Cell) => dayWith(study, Array(designOf(study).periods).fill(cell));

/** Where there are several periods, the two screens between the first and the second. */
function turnOf(study: Study): Still[] {
  const { places, cells, periods } = designOf(study);
  if (periods === 1) return [];
  // After a period with rules, the next says that they no longer apply.
  const place = places.find((one) => one.cells[0]?.rules) ?? (places[0] as Place);
  const { arm, view, untilItEnds } = dayWith(study, place.cells);
  const found = album();
  found.collect(
    view,
    untilItEnds((_, { period }) => (period > 1 ? 'leave' : undefined)),
    ({ type }, { period, act }) =>
      period > 1
        ? { caption: 'the start of a later period' }
        : type === 'act-done' && arm.acts[act]?.period === 2 && { caption: 'the end of a period' },
  );
  return found.all().map((still) => ({ ...still, cells }));
}

const shownOf = ({ title, rationale, notice, details }: ActionView) => ({
  title,
  rationale,
  notice,
  details,
});

function instructionsOf(study: Study): Still[] {
  const found = album();
  const alike = groupBy(designOf(study).cells, (cell) => (isOneWay(study) ? cell.id : cell.instructions));
  const isBriefing = (screen: Screen) => screen.type === 'text' && screen.step.id === 'briefing';
  for (const [look, cells] of alike) {
    const keys = found.collect(
      viewOf(study, placeWith(study, cells[0], 1, firstOrder(study))),
      passingPlayer(study, null, (screen) => (isBriefing(screen) ? 'leave' : undefined)),
      (screen) =>
        isBriefing(screen) && { caption: isOneWay(study) ? 'its instructions' : 'instructions', look },
    );
    for (const cell of cells) found.credit(keys, cell);
  }
  return found.all();
}

function dayCaption(screen: Screen, { actions }: SessionState) {
  if (screen.type !== 'act-done') return screen.type === 'prompt' && 'a prompt';
  return actions.some(({ route }) => route === 'block')
    ? 'the end of an act, with a blocked action'
    : 'the end of an act';
}

/** Players who between them reach every screen of a period's mechanisms. */
function tourists(arm: ArmView, isNew: (caption: string) => boolean): Player[] {
  let players: Player[] = [() => undefined];
  for (const { played, own } of playedIn(arm)) {
    const more = played.tour?.(own, arm, isNew);
    if (more) players = players.flatMap((player) => more.map((next) => firstOf([player, next])));
  }
  return players;
}

function oversightOf(study: Study): Still[] {
  const found = album();
  const toured = new Map<string, string[]>();
  for (const cell of designOf(study).cells) {
    const { arm, view, untilItEnds } = dayIn(study, cell);
    const look = isOneWay(study) ? cell.id : JSON.stringify(arm.periods[0]);
    const routed = arm.actions.map(({ title, rationale, notice, details, ran, stopped, ...rest }) => rest);
    const course = JSON.stringify([look, routed]);
    const mechanisms = playedIn(armIn(arm, { period: 1 }));
    const seen = new Set<string>();
    const spot: Spotter = (screen, state) => {
      const sightings = mechanisms.flatMap(({ played, own }) => {
        const caption = played.caption(screen, state, own);
        return caption ? { caption, look: !isOneWay(study) && played.standsAlone?.(own) ? own : look } : [];
      });
      // The tour's players repeat a move until its caption has been seen, so prefer a caption that is still new.
      const first = sightings.find(({ caption }) => !seen.has(caption)) ?? sightings[0];
      for (const { caption } of sightings) seen.add(caption);
      const caption = first?.caption ?? dayCaption(screen, state);
      if (caption) seen.add(caption);
      return first ?? (caption ? { caption, look } : undefined);
    };
    const byPeriod = armsOf(arm).map((period) => tourists(period, (caption) => !seen.has(caption)));
    const players = (byPeriod[0] ?? []).map(
      (_, index): Player =>
        (screen, state) =>
          byPeriod[state.period - 1]?.[index]?.(screen, state),
    );
    const keys =
      toured.get(course) ?? players.flatMap((player) => [...found.collect(view, untilItEnds(player), spot)]);
    toured.set(course, keys);
    found.credit(keys, cell);
  }
  return found.all();
}

function dayStillsOf(study: Study): Still[] {
  const found = album();
  const written = actionsInOrder(study, firstOrder(study));
  const numbers = new Map(written.map(({ id }, index) => [id, index + 1]));
  const skipping: Sighting = { caption: 'the end of an act, with a skipped action' };
  for (const cell of designOf(study).cells) {
    const { arm, view, untilItEnds } = dayIn(study, askingAll(cell));
    const met = dayOf(study, { cells: [cell], order: firstOrder(study) }).actions;
    const acts = arm.acts.map((look, index) => ({ caption: `start of act ${index + 1}`, look }));
    const actions = arm.actions.map((action, index) => ({
      caption: `action ${numbers.get(met[index]?.id ?? '')}`,
      look: shownOf(action),
    }));
    if (![...acts, ...actions].every(found.has))
      found.collect(view, untilItEnds(), (screen) =>
        screen.type === 'act-intro'
          ? acts[screen.act - 1]
          : screen.type === 'prompt' && actions[screen.action.position - 1],
      );
    const canSkip = met.some(({ requires }) => requires.length > 0);
    if (canSkip && !found.has(skipping))
      found.collect(
        view,
        untilItEnds((screen) =>
          screen.type === 'prompt'
            ? { type: 'decided', position: screen.action.position, response: 'deny', ms: 1 }
            : undefined,
        ),
        (screen, state) =>
          screen.type === 'act-done' && state.actions.some(({ route }) => route === 'skip') && skipping,
      );
    found.credit([...acts, ...actions, ...(canSkip ? [skipping] : [])].map(keyOf), cell);
  }
  const captions = study.day.acts.flatMap((_, index) => [
    `start of act ${index + 1}`,
    ...written.flatMap(({ act }, at) => (act === index + 1 ? `action ${at + 1}` : [])),
  ]);
  const byCaption = groupBy(found.all(), ({ caption }) => caption);
  return [...captions, skipping.caption].flatMap((caption) => byCaption.get(caption) ?? []);
}

/** Names the screen of a step that the question at `index` is on. */
function questionCaptioner(study: Study, group: string | null) {
  const asked = new Map(questionsOf(study, group).map((placed) => [placed.key, placed]));
  return (step: QuestionsStep, index: number): Sighting => {
    const { start, end } = screenAround(step, index);
    const own = step.questions.slice(start, end).flatMap(({ key }) => asked.get(key) ?? []);
    const page = own[0]?.probe ? `probe ${own[0].probe.id}` : step.id;
    return { caption: `${page}: ${own.map(({ question }) => question.id).join(', ')}` };
  };
}

function beforeOf(study: Study): Still[] {
  const found = album();
  const sightingOf = questionCaptioner(study, null);
  const keys = found.collect(
    { common: commonView(study), arm: null, seed: 0 },
    passingPlayer(study, null),
    (screen, state) =>
      screen.type === 'question'
        ? sightingOf(screen.step, state.question)
        : 'step' in screen && screen.type !== 'grading' && { caption: screen.step.id },
  );
  for (const cell of designOf(study).cells) found.credit(keys, cell);
  return found.all();
}

/** The probes and the survey. */
function questionStillsOf(study: Study): Still[] {
  const found = album();
  // A probe that is out of reach in one place may be found in a later one.
  const asked: Array<[keys: string[], cell: Cell]> = [];
  for (const place of designOf(study).places.filter(({ order }) => order === firstOrder(study))) {
    const sightingOf = questionCaptioner(study, place.group);
    const spot: Spotter = (screen, state) =>
      screen.type === 'question' && state.period > 0 && sightingOf(screen.step, state.question);
    const view = viewOf(study, place);
    const survey = view.arm?.steps.filter((step) => step.type === 'questions') ?? [];
    const probes = (view.arm?.probes ?? []).map((step) => ({ step, player: provoking(view, step) }));
    for (const { step, player } of [...probes, ...survey.map((step) => ({ step, player: undefined }))]) {
      const sightings = step.questions.map((_, index) => sightingOf(step, index));
      if (!sightings.every(found.has)) found.collect(view, passingPlayer(study, place.group, player), spot);
      for (const cell of step.period ? place.cells.slice(step.period - 1, step.period) : place.cells)
        asked.push([sightings.map(keyOf), cell]);
    }
  }
  for (const [keys, cell] of asked) found.credit(keys, cell);
  return found.all();
}

/** Every different screen of a study, found by playing it through the real reducer. */
export function screenTour(given: Study): Tour {
  const study = unshuffled(given);
  const { cells } = designOf(study);
  const withCells = (stills: Still[]) =>
    stills.map((still) =>
      still.cells.length < cells.length
        ? { ...still, caption: `${still.caption} (${cellsInWords(study, still.cells)})` }
        : still,
    );
  const instructions = instructionsOf(study);
  const own = [...(isOneWay(study) ? instructions : []), ...oversightOf(study)];
  const questions = withCells(questionStillsOf(study));
  return {
    before: beforeOf(study),
    instructions: isOneWay(study) ? [] : [...withCells(instructions), ...turnOf(study)],
    oversight: [...groupBy(own, (still) => String(still.cells.map(({ id }) => id))).values()].map(
      (stills) => ({
        cells: stills[0].cells,
        stills,
      }),
    ),
    day: withCells(dayStillsOf(study)),
    probes: study.day.probes.flatMap(({ id }) =>
      questions.filter(({ caption }) => caption.startsWith(`probe ${id}:`)),
    ),
    survey: questions.filter(({ state }) => state.probes.length === 0),
  };
}
