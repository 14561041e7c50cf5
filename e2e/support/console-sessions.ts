import { randomBytes } from 'node:crypto';
import type { Browser } from '@playwright/test';
import { participantClient } from '../../src/api/participant-client';
import { play } from '../../src/core/session/play';
import { seedOf } from '../../src/core/session/seeded';
import { passingPlayer } from '../../src/core/study/passing-player';
import { sessionView } from '../../src/core/study/view/views';
import type { Server } from './server';

interface Visit {
  recruit?;
  /** Does something other than the plain thing on a screen, such as `'leave'`. */
  player?;
}

/** Takes a study through the participant API, for tests that need sessions rather than clicks. */
export async function enrol(server: Server, study, { recruit = { source: 'open' }, player }: Visit = {}) {
  const call = participantClient({ url: server.url, key: 'public' });
  const token = randomBytes(32).toString('hex');
  const { snapshot } = await call('start_session', { slug: study.id, token, writer: 'first', recruit });
  const { participant_id, epoch } = snapshot;
  const append = (events, step: string) => call('append_events', { token, epoch, events, step });

  const common = play(
    sessionView(study, null, null, seedOf(participant_id)),
    passingPlayer(study, null, player),
  );
  await append(common, 'assignment');
  for (const { type, step } of common)
    if (type === 'graded') await call('grade_page', { token, page: step, attempt: 1 });
  await call('assign_session', { token });

  const { condition, order } = await server.operator.call('get_session', { slug: study.id, participant_id });
  const events = play(
    sessionView(study, condition, order, seedOf(participant_id)),
    passingPlayer(study, condition, player),
  );
  const hasFinished = events.at(-1).type === 'finished';
  await append(events.slice(common.length), hasFinished ? 'finish' : 'day');
  if (hasFinished) await call('finish_session', { token, last_seq: events.length });
  return { participant_id, condition, token, epoch, events, call };
}

export const leavesDuringTheDay = ({ type }) => (type === 'act-done' ? 'leave' : undefined);

/** A participant's browser whose timers run fast, for a study that keeps its shipped pace. */
export async function hurriedPage(browser: Browser) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const later = window.setTimeout;
    window.setTimeout = (work, ms = 0, ...rest) => later(work, ms / 20, ...rest);
  });
  return page;
}
