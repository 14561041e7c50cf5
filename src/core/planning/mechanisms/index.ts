import type { Name } from '../../session/mechanisms';
import type { ArmView } from '../../study/view/types';
import { checkpoints } from './checkpoints';
import { countdown } from './countdown';
import { delay } from './delay';
import { details } from './details';
import { exceptions } from './exceptions';
import type { Played } from './mechanism';
import { narrower } from './narrower';
import { plan } from './plan';
import { remember } from './remember';
import { rights } from './rights';
import { rules } from './rules';
import { stop } from './stop';

/** The mechanisms that a person acts on. If two have a move on one screen, the earlier goes first. */
const PLAYED = {
  details,
  rules,
  exceptions,
  narrower,
  countdown,
  plan,
  checkpoints,
  stop,
  delay,
  remember,
  rights,
};
type Chance = { [Of in keyof typeof PLAYED]: keyof (typeof PLAYED)[Of]['chances'] }[keyof typeof PLAYED];

export const CHANCES: Record<Chance, number> = Object.assign(
  {},
  ...Object.values(PLAYED).map(({ chances }) => chances),
);

export const playedIn = ({ mechanisms }: ArmView) =>
  Object.entries(PLAYED).flatMap(([name, played]) => {
    const own: unknown = mechanisms[name as Name];
    return own ? { played: played as Played<Name, never, unknown>, own } : [];
  });
