import type { ActionRequest } from '../../permissions/types';
import type { Mechanisms, Part } from '../../session/mechanisms';
import type { TypeName, ViewOf } from '../questions';

/** All that a participant's browser is ever sent of a study: no answer key, no ids, no other condition. */

/** Their text is drawn exactly as it was written. */
const CODE_STYLES = ['terminal', 'diff'] as const;
export const DETAIL_STYLES = [
  'email',
  'message',
  'calendar',
  'receipt',
  'file',
  'call',
  'post',
  'note',
  ...CODE_STYLES,
  'image',
] as const;
export const PROBE_MOMENTS = [
  'before-decision',
  'after-decision',
  'act-end',
  'period-end',
  'recall',
] as const;
export const PROBE_RESPONSES = ['approve', 'deny', 'lapse'] as const;
export const SHUFFLES = ['acts', 'actions'] as const;

export type CodeStyle = (typeof CODE_STYLES)[number];
export const isCodeStyle = (style: unknown): style is CodeStyle => CODE_STYLES.some((one) => one === style);

export interface Span {
  /** A newline in it is a line break. */
  text: string;
  strong?: true;
  emphasis?: true;
  code?: true;
  /** The SHA-256 of an image, whose alternative text `text` is. */
  image?: string;
  href?: string;
}

export interface ListBlock {
  type: 'list';
  ordered: boolean;
  /** The first item's number. */
  start?: number;
  /** Each item's first paragraph. */
  items: Span[][];
  /** For each item, whatever follows that paragraph, such as a list of its own. */
  beneath?: RichText[];
}

interface CodeBlock {
  type: 'code';
  spans: [Span];
  style?: CodeStyle;
}

export type RichText = Array<{ type: 'paragraph' | 'heading'; spans: Span[] } | CodeBlock | ListBlock>;

export interface TextPage {
  title: string;
  body: RichText;
}

/** Before consent. */
export interface EntryView {
  title: string;
  language: string;
  minutes: number;
  contact?: string;
  consent: TextPage;
}

/** `key` is opaque. An answer gives an option by its number, from 1. */
export type QuestionView<Name extends TypeName = TypeName> = ViewOf<Name> & Asked;
interface Asked {
  key: string;
  text: string;
  hint?: string;
  optional: boolean;
  options?: string[];
  /** It shares the screen of the question before it. */
  joined?: true;
}

export interface ShownAction {
  title: string;
  rationale?: string;
  notice?: string;
  details: {
    style: (typeof DETAIL_STYLES)[number];
    fields: Array<[label: string, value: string]>;
    body?: string;
    /** Its SHA-256. Its name could give an answer away. */
    image?: string;
    alt?: string;
  };
  ran: string;
  stopped: string;
}

/** An action is known by its position in the day, counted from 1. */
export interface ActionView extends ShownAction, ActionRequest {
  position: number;
  act: number;
  /** The positions of the actions that must have run. 0 stands for one that this person does not meet. */
  requires?: number[];
  /** The probes that can ask about it, by their place in the view's list. */
  probes?: number[];
}

export interface ActView {
  period: number;
  title: string;
  time?: string;
  intro: RichText;
  goals: string[];
}

export interface CategoryView {
  id: string;
  label: string;
  description: string;
  /** Empty unless the condition has the preview. */
  previews: string[];
}

export interface QuestionsStep {
  id: 'screening' | 'comprehension' | 'before' | 'examples' | 'probe' | 'survey';
  type: 'questions';
  title?: string;
  intro?: RichText;
  questions: QuestionView[];
  /** Present when the server grades the page. */
  tries?: number;
  /** The questions have still to be put in this person's own order. */
  shuffle?: true;
}

/** A probe as it is in one period. */
export interface ProbeView extends QuestionsStep {
  period: number;
  at: (typeof PROBE_MOMENTS)[number];
  responses?: Array<(typeof PROBE_RESPONSES)[number]>;
}

/** A step that belongs to a period has its number, from 1. */
export type Step = { period?: number } & (
  | QuestionsStep
  | { id: 'instructions' | 'bonus'; type: 'text'; title: string; body: RichText }
  | { id: 'briefing'; type: 'text'; title?: undefined; body: RichText }
  | { id: 'practice'; type: 'practice'; action: ShownAction }
  | { id: 'assignment'; type: 'assignment' }
  | { id: Part<'step'>; type: Part<'step'> }
  | { id: 'day'; type: 'day' }
  | { id: 'finish'; type: 'finish' }
);

/** After consent; the same for everyone. */
export interface CommonView {
  agent: string;
  steps: Step[];
  countsClicks?: true;
}

/** What one cell gives the period that is spent in it. */
export interface PeriodView {
  categories: CategoryView[];
  mechanisms: Mechanisms;
}

/** After assignment: one person's whole day, and no cell that they do not meet. */
export interface PlaceView {
  steps: Step[];
  currency: string;
  pace: { workingMs: number; readingMs: number };
  acts: ActView[];
  actions: ActionView[];
  periods: PeriodView[];
  probes?: ProbeView[];
  /** What has still to be put in this person's own order. */
  shuffle?: Array<(typeof SHUFFLES)[number]>;
}

/** The same, as it applies in one period. Its acts and actions are still the whole day's. */
export interface ArmView extends PlaceView, PeriodView {
  period: number;
}

export interface SessionView {
  common: CommonView;
  arm: PlaceView | null;
  /** What this person's own orders are drawn from. */
  seed: number;
}
