import type { z } from 'zod';
import type { Condition } from '../schema';
import { askAll } from './ask-all';
import { auto } from './auto';
import { checkpoints } from './checkpoints';
import { countdown } from './countdown';
import { exceptions } from './exceptions';
import type { Mechanism } from './mechanism';
import { narrower } from './narrower';
import { plan } from './plan';
import { prompt } from './prompt';
import { rules } from './rules';
import { scope } from './scope';
import { stop } from './stop';

/** By their fields in a condition. */
const BY_NAME = {
  ask_all: askAll,
  auto,
  rules,
  narrower,
  exceptions,
  countdown,
  scope,
  plan,
  review: checkpoints,
  stop,
  prompt,
};
type Name = keyof typeof BY_NAME;

export const MECHANISMS = Object.entries(BY_NAME).map(([name, mechanism]) => ({
  name: name as Name,
  ...(mechanism as Mechanism<z.ZodType, unknown>),
}));

export const MECHANISM_FIELDS = Object.fromEntries(MECHANISMS.map(({ name, field }) => [name, field])) as {
  [Of in Name]: (typeof BY_NAME)[Of]['field'];
};

/** In the order met. Rights come first, so that the rule preview can count on them. */
export const MECHANISM_STEPS = [scope, rules].flatMap(({ step }) => step ?? []);

/** Those that a condition switches on, each with its `own` settings. */
export const mechanismsIn = (condition: Condition) =>
  MECHANISMS.flatMap((mechanism) => {
    const own: unknown = condition[mechanism.name];
    return own ? { ...mechanism, own } : [];
  });

export function stepsIn(condition: Condition) {
  const wanted = mechanismsIn(condition).flatMap(({ step, own }) =>
    step && (step.isFor?.(own) ?? true) ? step.id : [],
  );
  return MECHANISM_STEPS.filter(({ id }) => wanted.includes(id));
}

export const designInWords = (condition: Condition) =>
  mechanismsIn(condition).flatMap(({ words, own }) => words(own).filter((part) => typeof part === 'string'));
