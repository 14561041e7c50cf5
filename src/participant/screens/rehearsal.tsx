import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { INITIAL_STATE } from '../../core/session/state';
import type { SessionView } from '../../core/study/view/types';
import { type Host, Run } from '../run/run';
import { Session } from './session';

const BLANK: SessionView = {
  common: { agent: '', steps: [{ id: 'instructions', type: 'text', title: '', body: [] }] },
  arm: null,
  seed: 0,
};

/** Draws a blank session outside the page. Code is slowest on its first run, which need not be the one after consent. */
export function rehearse() {
  // A stopped run never calls its host.
  const run = new Run({} as Host, { view: BLANK, state: INITIAL_STATE, outcome: null });
  run.stop();
  const root = createRoot(document.createElement('div'));
  flushSync(() => root.render(<Session run={run} source="open" />));
  root.unmount();
}
