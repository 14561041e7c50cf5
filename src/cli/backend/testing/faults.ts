import { deepStrictEqual } from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { fetchRecords } from '../../../api/fetch-records';
import type { Caller } from '../../../api/researcher-client';
import { type Crowd, Participant } from './crowd';

const AT_ONCE = 20;

/**
 * Keeps people taking part as fast as the server answers. They never send an acknowledged event again, so a
 * lost one is refused as a gap, and fails the run.
 */
export function keepBusy(crowd: Crowd) {
  const people: Participant[] = [];
  const replies = { answered: 0, failed: 0 };
  const onReply = (_: string, status: number) => replies[status === 200 ? 'answered' : 'failed']++;
  let isStopping = false;
  const running = Promise.all(
    Array.from({ length: AT_ONCE }, async (_, index) => {
      while (!isStopping) {
        const person = new Participant({ ...crowd, onReply });
        people.push(person);
        await person.arrive();
        while (!isStopping && !person.isDone) await person.advance(1 + (index % 10));
        person.leave();
      }
    }),
  );
  running.catch(() => {
    isStopping = true;
  });

  return {
    replies,
    /** Resolves after `count` more replies of that kind. */
    async untilMore(kind: keyof typeof replies, count: number) {
      for (const goal = replies[kind] + count; replies[kind] < goal; await pause(2)) {
        if (isStopping) await running;
      }
    },
    async stop() {
      isStopping = true;
      await running;
      return people;
    },
  };
}

/** Throws unless the database holds exactly what was acknowledged, and otherwise counts those events. */
export async function assertExactlyOnce(client: Caller, slug: string, people: Participant[]) {
  const { records } = await fetchRecords(client, slug);
  deepStrictEqual(
    new Map(records.map((record) => [record.participant_id, [record.status === 'completed', record.events]])),
    new Map(people.map(({ id, isDone, log, stored }) => [id, [isDone, log.slice(0, stored)]])),
  );
  return people.reduce((sum, { stored }) => sum + stored, 0);
}
