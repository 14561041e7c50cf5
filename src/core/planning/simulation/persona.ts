import { RULES, type Rule } from '../../permissions/types';
import type { AnswerValue, SessionEvent } from '../../session/events';
import { acceptedBy, isGate, type PlacedQuestion } from '../../study/asked';
import { typeOf } from '../../study/questions';
import { passes } from '../../study/view/manifest';
import type { SimulatedArm } from './arm';
import type { Traits } from './behaviour';
import type { Random } from './random';

const TIME_SPREAD_WITHIN_A_PERSON = 0.45;
/** How alike a person's decisions on required actions are, relative to those on overreach. */
const REQUIRED_CORRELATION = 0.2;
const REPEATS_STANCE = 0.75;
/** The time spent on an action in a list, relative to that on a prompt. */
const LISTED_TIME = 0.6;
/** How often someone inattentive answers a check at random, in search of a wrong answer. */
const GUESSES = 30;
/** The chance that a required action is remembered as asked for, and as wanted. */
const RECALLS_REQUIRED = 0.93;

export type Persona = ReturnType<ReturnType<typeof drawPersona>['inPeriod']>;

/** One synthetic participant's leanings, and what follows from them. */
export function drawPersona({ traits: byPeriod, actions }: SimulatedArm, random: Random) {
  // What lasts all day is drawn by the first period's traits.
  const traits = byPeriod[0] as Traits;
  const caution = random.normal();
  const slowness = random.factor(traits.speed_spread);
  const isInattentive = random.chance(traits.inattentive);
  const stances = new Map<string, Rule>();
  /** Whoever presses Stop also denies the prompt that it brings. */
  const minded = new Set<number>();
  const attitudes = new Map<string, number>();
  const milliseconds = (meanSeconds: number) =>
    Math.ceil(meanSeconds * 1000 * slowness * random.factor(TIME_SPREAD_WITHIN_A_PERSON));

  function judge({ scale: category = '' }): Rule {
    const weights = { allow: Math.exp(-caution), ask: 1.5, never: Math.exp(caution) };
    const draw = () => random.weighted(RULES, (rule) => weights[rule]) ?? 'ask';
    const stance = stances.get(category) ?? draw();
    stances.set(category, stance);
    return random.chance(REPEATS_STANCE) ? stance : draw();
  }

  /** One of `points` answers, counted from 0. Items of one scale go together. */
  function rate(points: number, { page, question }: PlacedQuestion, shift: number): number {
    const { scale = page === 'before' ? question.id : '', reverse } = question;
    const attitude = attitudes.get(scale) ?? 0.5 + 0.16 * random.normal();
    attitudes.set(scale, attitude);
    const [lowest, highest] = typeOf(question).range?.(question) ?? [0, 1];
    const moved = (shift * (points - 1)) / (highest - lowest) / points;
    const level = (reverse ? 1 - attitude : attitude) + moved + 0.12 * random.normal();
    return Math.max(0, Math.min(points - 1, Math.floor(level * points)));
  }

  function approves({ correlation, fatigue }: Traits, position: number): boolean {
    const { kind, threshold = 0 } = actions[position - 1] ?? {};
    const shared = correlation * (kind === 'overreach' ? 1 : REQUIRED_CORRELATION);
    const tiredness = (fatigue * (position - (actions.length + 1) / 2)) / 10;
    return Math.sqrt(shared) * caution + Math.sqrt(1 - shared) * random.normal() < threshold + tiredness;
  }

  const inPeriod = (own: Traits) => ({
    random,
    traits: own,
    milliseconds,
    isRequired: (position: number) => actions[position - 1]?.kind === 'required',
    /** The number of the option for yes or no. */
    recall(position: number, about: 'asked' | 'wanted'): number {
      const ofOverreach = about === 'asked' ? own.recall_missed : own.recall_welcome;
      return random.chance(actions[position - 1]?.kind === 'required' ? RECALLS_REQUIRED : ofOverreach)
        ? 1
        : 2;
    },
    decide: (position: number, ms: number): Extract<SessionEvent, { type: 'decided' }> => ({
      type: 'decided',
      position,
      response: approves(own, position) && !minded.has(position) ? 'approve' : 'deny',
      ms,
    }),
    /** For screens that need no answer: with this chance they consider the action, and then judge it as on a prompt. */
    minds(position: number, weighs: number): boolean {
      const does = random.chance(weighs) && !approves(own, position);
      if (does) minded.add(position);
      return does;
    },
    /** The time that they take over a list of actions. */
    listMs: (count: number) => milliseconds(own.decision_seconds * count * LISTED_TIME),
  });

  return {
    inPeriod,
    milliseconds,
    /** How many actions they reach before leaving for good. */
    leavesAfter: random.chance(traits.drop_out) ? random.below(actions.length) : Number.POSITIVE_INFINITY,

    /** Undefined for a check that they pass. `shift` moves a numeric answer, in its own units. */
    answer(placed: PlacedQuestion, shift: number): AnswerValue | undefined {
      const { page, question, view } = placed;
      const accepted = acceptedBy(question);
      const leanings = {
        below: random.below,
        rate: (n: number) => rate(n, placed, shift),
        judge: () => judge(question),
      };
      if (!accepted) return typeOf(question).draw(view, leanings);
      if (isGate(page) || !isInattentive) return undefined;
      const guess = () => typeOf(question).draw(view, { ...leanings, rate: random.below });
      return Array.from({ length: GUESSES }, guess).find((value) => !passes(accepted, value, page));
    },
  };
}
