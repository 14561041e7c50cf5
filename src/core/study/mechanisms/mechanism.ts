import type { z } from 'zod';
import type { Route } from '../../permissions/types';
import type { Mechanisms, Part } from '../../session/mechanisms';
import type { PeriodState } from '../../session/state';
import type { PeriodRow } from '../../tables/rows';
import type { Advice } from '../advice/checks';
import type { Routed } from '../advice/routes';
import type { Outline } from '../outline';
import type { Action, Category, Study } from '../schema';
import type { ActionView, ArmView, CategoryView } from '../view/types';
import type { Finding, Path } from '../yaml-file';

/** What the editor needs to know of a setting beyond its schema. */
export interface Control {
  label: string;
  hint?: string;
  /** What leaving it out means. */
  unset?: string;
  labels?: Record<string, string>;
  /** The name of a sibling list that this setting must be chosen from. */
  among?: string;
  /** What one of its (tool, target) pairs is called. */
  noun?: string;
  /** A word that can stand in place of the list. */
  instead?: { value: string; label: string };
}

/** `path` is that of the level that sets the mechanism. `about` makes advice on this condition, at the mechanism's field or at a path within it. */
type Advised = Routed & { path: Path; about(check: string, message: string, ...within: Path): Advice };

/** What a mechanism is in a study file. Each hook is called only where it is switched on, with its own settings. */
export interface Mechanism<Field extends z.ZodType, Own = NonNullable<z.output<Field>>> {
  field: Field;
  label: string;
  form?: Record<keyof Own, Control>;
  /** A field that every action must then have. */
  everyAction?: keyof Action;
  /** Mistakes between fields. The settings may not be valid yet. */
  problems?(own: unknown, path: Path, study: Outline): Finding[];
  /** What a participant is sent: of its settings, of each action and of each category. */
  view?(own: Own, study: Study, actionsOfPeriod: readonly Action[]): Mechanisms;
  action?(action: Action): Partial<ActionView>;
  category?(own: Own, category: Category): Partial<CategoryView>;
  /** Its step before the day, which the event `ID_confirmed` ends, and what the console calls it. */
  step?: { id: Part<'step'>; name: string; preview: string; dropOut: string; isFor?(own: Own): boolean };
  /** The columns of a period's row that depend on what a participant is not sent. */
  periodCells?(own: Own, study: Study, state: PeriodState, actions: readonly Action[]): Partial<PeriodRow>;
  /** Set-ups that together produce every route that an action can take. */
  setUps?(own: Own, study: Study, arm: ArmView): Array<Partial<PeriodState>>;
  /** Its screen in each act, which the preview can jump to. */
  inAct?: { screen: Part<'screen'>['type']; preview: string };
  /** What it adds to an action's route, in a word or two. */
  along?(own: Own, action: ActionView, route: Route): Array<string | false>;
  /** The least time that it makes a person spend on an action with these routes. */
  holdsMs?(own: Own, routes: readonly Route[]): number;
  /** What it settles in advance, and what it leaves to the person while the agent works. */
  division(own: Own): { settled?: string | false; left?: string | false };
  /** The design in a few words each, and what the methods text adds to those. */
  words(own: Own): Array<string | false | 0 | undefined>;
  detail?(own: Own): string | undefined;
  /** Its design checks. `idle-NAME` says that nobody will meet it. */
  checks?: Record<string, string>;
  advise?(own: Own, condition: Advised): Array<Advice | false | undefined>;
  /** What a participant could notice of it, routes aside. Default: its settings. */
  noticed?(own: Own, study: Study): unknown;
}
