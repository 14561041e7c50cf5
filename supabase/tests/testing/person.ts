import { expect } from 'vitest';
import { play } from '../../../src/core/session/play';
import { passingPlayer } from '../../../src/core/study/passing-player';
import { countBy, hex, times } from './lab';

const logs = new Map();

/** What the real reducer logs for these views: up to assignment while there is no arm, and else to the end. */
function logFor(study, common, arm, player) {
  const run = () => play({ common, arm }, passingPlayer(study, null, player));
  if (player) return run();
  const key = JSON.stringify([common, arm]);
  if (!logs.has(key)) logs.set(key, run());
  return logs.get(key);
}

/** A participant's browser, one call at a time. */
export function browser(lab, { slug, publication }, recruit: object = { source: 'open' }) {
  const me = {
    token: hex(),
    writer: hex(8),
    id: undefined,
    snapshot: undefined,
    arm: null,
    sent: 0,
    call: (name, args = {}) => lab.anon.call(name, { token: me.token, ...args }),
    log: (player?) => logFor(publication.study, publication.common, me.arm, player),

    async start() {
      const start = await me.call('start_session', { slug, writer: me.writer, recruit });
      if (start.snapshot) me.adopt(start.snapshot);
      return start.result;
    },
    async resume() {
      return me.adopt(await me.call('resume_session', { writer: me.writer }));
    },
    adopt(snapshot) {
      Object.assign(me, {
        snapshot,
        id: snapshot.participant_id,
        arm: snapshot.arm,
        sent: snapshot.events.length,
      });
      return snapshot;
    },
    append: (events, step?) => me.call('append_events', { epoch: me.snapshot.epoch, events, step }),
    /** Sends whatever of this log is still unsent. */
    async send(log = me.log(), step?) {
      if (log.length > me.sent) me.sent = (await me.append(log.slice(me.sent), step)).stored;
    },
    async assign() {
      await me.send();
      const reply = await me.call('assign_session');
      me.arm = reply.arm;
      return reply;
    },
    async finish() {
      await me.send();
      return me.call('finish_session', { last_seq: me.sent });
    },
  };
  return me;
}

export async function consented(lab, study, recruit?) {
  const person = browser(lab, study, recruit);
  const result = await person.start();
  if (result !== 'started') throw new Error(`Enrolment answered "${result}".`);
  return person;
}

export async function assigned(lab, study, recruit?) {
  const person = await consented(lab, study, recruit);
  await person.assign();
  return person;
}

export async function finished(lab, study, recruit?) {
  const person = await assigned(lab, study, recruit);
  return Object.assign(person, { outcome: await person.finish() });
}

export const fromProlific = () => ({
  source: 'prolific',
  id: hex(12),
  submission: hex(12),
  project: hex(12),
});

/** Well-formed events with these seqs, which mean nothing to the manifest. */
export const filler = (from: number, to = from, fields = {}) =>
  Array.from({ length: to - from + 1 }, (_, n) => ({
    type: 'paused',
    ms: 1,
    seq: from + n,
    t: from + n,
    ...fields,
  }));

/** So many people arrive at once, and each who gets in is assigned. Counts what they were told. */
export async function burst(lab, study, count: number) {
  const results = await times(count, async () => {
    const person = browser(lab, study);
    const result = await person.start();
    if (result === 'started') expect((await person.assign()).outcome).toBeNull();
    return result;
  });
  return countBy(results, String);
}
