import type { Route } from '../../permissions/types';
import type { Name, Part } from '../../session/mechanisms';
import type { SessionState } from '../../session/state';
import type { Condition } from '../../study/schema';
import type { ArmView } from '../../study/view/types';
import type { Response } from '../../tables/rows';
import type { Arm } from '../people';

/** A fill for what became of an action. */
type Paint = 'ran' | 'lapsed' | 'open' | 'stopped';

export interface RouteFacts {
  /** Whether the action ran, after each response that this route can have. */
  ranAfter: Partial<Record<Response | 'none', boolean>>;
  /** Its words: in a timeline, in the figure of overreach, and for how an action came to run. */
  taken: string;
  via: string;
  ran: string;
  paint: Paint;
  /** Its rows in the table of overreach. */
  rows: Partial<Record<'total' | 'executed' | 'stopped', string>>;
}

/** How a mechanism's use is told to researchers. */
export interface Reported<Of extends Name, Count extends string, Use = Record<Count, number>> {
  labels: Record<Count, string>;
  /** Null where the condition neither has the mechanism nor shows a trace of it. */
  count(arm: Arm, condition: Condition | undefined): Use | null;
  figure: {
    title: string;
    /** What the bars count. */
    cases: string;
    parts(use: Use): Array<[label: string, paint: Paint, size: number]>;
    /** `n` writes a number, with any noun in the singular or plural. */
    sentence(use: Use, n: (count: number, noun?: string) => string): string;
    note: string;
  };
  /** The heading of the oversight summary that repeats the figure's sentence. Absent if it would add nothing. */
  summary?: 'settled' | 'left';
  /** Each of its events in a session's timeline. The detail is the action that the event names, unless given. */
  timeline: {
    [Event in Part<'event', Of> as Event['type']]: (
      event: Event,
      before: SessionState,
      arm: ArmView,
    ) => [what: string, detail?: string];
  };
  routes?: Partial<Record<Route, RouteFacts>>;
  /** Its own responses, in a timeline. */
  responses?: Partial<Record<Response, string>>;
}
