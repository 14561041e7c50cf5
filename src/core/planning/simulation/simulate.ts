import { sumOf } from '../../collections';
import { playOut } from '../../session/play';
import type { PlayedSession, SessionRecord } from '../../session/record';
import { seedOf } from '../../session/seeded';
import { designOf, type Place } from '../../study/design/design';
import type { Study } from '../../study/schema';
import { simulatedPlace } from './arm';
import { blocksOf } from './assign';
import { type Behaviour, checkBehaviour } from './behaviour';
import { syntheticPlayer } from './player';
import { seededRandom } from './random';

export interface Simulation {
  /** How many people are assigned, drop-outs included. */
  n: number;
  /** Goes on in whole blocks, as recruiting does, until each group has its share of `n` finishers. */
  replacesDropOuts?: boolean;
  seed: number;
  behaviour?: Behaviour;
  /** When the first of them arrives, as ISO 8601. The default is fixed, so that a seed settles everything. */
  start?: string;
}

const ARRIVAL_GAP_MS = 45_000;

/** Synthetic sessions one at a time, played through the real reducer and assigned in permuted blocks. */
export function* simulatedSessions(study: Study, simulation: Simulation): Generator<PlayedSession> {
  const { n, seed, behaviour, replacesDropOuts, start = '2026-01-05T09:00:00Z' } = simulation;
  checkBehaviour(study, behaviour);
  const random = seededRandom(seed);
  const blocks = blocksOf(study, random);
  const days = new Map<Place, ReturnType<typeof simulatedPlace>>();
  const { groups } = designOf(study);
  const parts = sumOf(groups, ({ ratio }) => ratio);
  const short = new Map(groups.map(({ id, ratio }) => [id, Math.ceil((n * ratio) / parts)]));
  const isFull = (count: number) => (replacesDropOuts ? Math.max(...short.values()) <= 0 : count >= n);
  for (let block = 1, count = 0; !isFull(count); block++) {
    for (const place of blocks.next().value.slice(0, replacesDropOuts ? undefined : n - count)) {
      const participant_id = `sim${String(count + 1).padStart(String(n).length, '0')}`;
      const dayWith = days.get(place) ?? simulatedPlace(study, place, behaviour);
      days.set(place, dayWith);
      const arm = dayWith(seedOf(participant_id));
      const { log: events, state } = playOut(arm.view, syntheticPlayer(arm, random));
      const last = events.at(-1);
      if (last?.type === 'finished') short.set(place.group, (short.get(place.group) ?? 0) - 1);
      const startedAt = Date.parse(start) + count++ * ARRIVAL_GAP_MS;
      const record: SessionRecord = {
        participant_id,
        version: 1,
        wave: 1,
        source: 'open',
        status: last?.type === 'finished' ? 'completed' : 'expired',
        ended_as: null,
        test: null,
        condition: place.group,
        order: place.orderKey,
        block,
        randomised: true,
        refilled: false,
        started_at: new Date(startedAt).toISOString(),
        finished_at: last?.type === 'finished' ? new Date(startedAt + last.t).toISOString() : null,
        exclusion_note: null,
        stale_events: 0,
        synthetic: true,
        events,
      };
      yield { record, state };
    }
  }
}

export const simulateSessions = (study: Study, simulation: Simulation): SessionRecord[] =>
  Array.from(simulatedSessions(study, simulation), ({ record }) => record);
