import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { type Crowd, Participant } from '../../src/cli/backend/testing/crowd';
import { formatMs, quantile } from '../report';

/** Times the replies from now on. */
export function timeReplies(crowd: Crowd) {
  const times: number[] = [];
  const start = performance.now();
  let errors = 0;
  crowd.onReply = (_, status, ms) => {
    times.push(ms);
    if (status !== 200) errors++;
  };
  return () => ({
    'Requests/s': Math.round((times.length * 1000) / (performance.now() - start)),
    p50: formatMs(quantile(times, 0.5)),
    p95: formatMs(quantile(times, 0.95)),
    p99: formatMs(quantile(times, 0.99)),
    Errors: errors,
  });
}

/** People open the link, consent and send their first event, evenly over `seconds`. */
export const arrive = (crowd: Crowd, count: number, seconds: number) =>
  Promise.all(
    Array.from({ length: count }, async (_, index) => {
      await pause((index * seconds * 1000) / count);
      const person = new Participant(crowd);
      await person.arrive();
      await person.advance(1);
      return person;
    }),
  );

/** Enrols people as fast as the server takes them, each as far into the study as `shareOf` says. */
export async function gather(crowd: Crowd, count: number, shareOf: (index: number) => number) {
  const people = Array.from({ length: count }, () => new Participant(crowd));
  const waiting = people.entries();
  const enrol = async () => {
    for (const [index, person] of waiting) {
      await person.arrive();
      const goal = Math.floor(shareOf(index) * person.log.length);
      while (person.stored < goal && !person.isDone) await person.advance(goal - person.stored);
    }
  };
  await Promise.all(Array.from({ length: 32 }, enrol));
  return people;
}

/** Each sends every event in a request of its own, at the pace that ends the study in its stated minutes. */
export const carryOn = (people: Participant[], minutes: number, signal: AbortSignal) =>
  Promise.all(
    people.map(async (person, index) => {
      const gap = (minutes * 60_000) / person.log.length;
      await pause(((index * 0.618) % 1) * gap);
      while (!signal.aborted && !person.isDone) await Promise.all([person.advance(1), pause(gap)]);
    }),
  );

/** Enrols from 200 connections that never wait, until stopped. Returns how many were let in and refused. */
export async function flood({ urls, file }: Crowd, signal: AbortSignal) {
  const counts = { admitted: 0, refused: 0 };
  await Promise.all(
    Array.from({ length: 200 }, async () => {
      const sender = new Participant({ urls, file });
      while (!signal.aborted) {
        const token = randomBytes(32).toString('hex');
        const args = { slug: file.study.id, token, writer: 'flood', recruit: { source: 'open' } };
        const { status } = await sender.post('start_session', JSON.stringify(args));
        counts[status === 200 ? 'admitted' : 'refused']++;
      }
      sender.leave();
    }),
  );
  return counts;
}

/** Batches of ten events a second, with 32 senders who never wait. */
export async function peakIngest(crowd: Crowd, seconds: number) {
  const people = await gather(crowd, 32, () => 0);
  for (const person of people) {
    person.log = Array.from({ length: 10_000 }, (_, index) => ({
      type: 'decided',
      position: 1,
      response: 'approve',
      ms: 1234.5,
      seq: index + 1,
      t: index,
    }));
  }
  const sendFor = async (ms: number) => {
    const start = performance.now();
    let batches = 0;
    await Promise.all(
      people.map(async (person) => {
        for (; performance.now() - start < ms && person.stored < 9_900; batches++) await person.advance(10);
      }),
    );
    return (batches * 1000) / (performance.now() - start);
  };
  await sendFor(1000);
  const rate = await sendFor(seconds * 1000);
  for (const person of people) person.leave();
  return rate;
}
