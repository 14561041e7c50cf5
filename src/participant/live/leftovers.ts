import type { Snapshot } from '../../api/participant-contract';
import { sequelOf } from '../../core/session/sequel';
import { call } from './arrival';
import { type Parcel, parcels, randomHex, withdrawals } from './memory';
import { firstBatch } from './outbox';
import { reasonOf } from './retry';
import { viewOf } from './view-of';

/**
 * For events whose page had been taken over. `rescued`: their answers count after all. `overruled`: the same
 * questions had been answered elsewhere, so the server keeps them outside the log.
 */
type Fate = 'sent' | 'rescued' | 'overruled';

/** False if their writer has been taken over. */
async function append({ token, epoch, events }: Parcel): Promise<boolean> {
  let isStale = false;
  for (let rest = events; rest.length > 0; ) {
    const batch = firstBatch(rest);
    isStale = (await call('append_events', { token, epoch, events: batch })).stale;
    rest = rest.slice(batch.length);
  }
  return !isStale;
}

async function deliver(parcel: Parcel): Promise<Fate> {
  const { token, events } = parcel;
  const sequelTo = (session: Snapshot) =>
    session.outcome?.ending === 'withdrawn' ? [] : sequelOf(viewOf(session), session.events, events);
  let fate: Fate = 'sent';
  let sending = parcel;
  while (!(await append(sending))) {
    // Peek first, and take the session back only if these answers can be used.
    let session = await call('peek_session', { token });
    if (sequelTo(session)?.length) session = await call('resume_session', { token, writer: randomHex(16) });
    const sequel = sequelTo(session);
    if (!sequel) return 'overruled';
    fate = sequel.length > 0 ? 'rescued' : 'sent';
    sending = { token, epoch: session.epoch, events: sequel };
  }
  // Someone who finished offline at a shared computer is no longer there to ask for their ending.
  const last = sending.events.at(-1);
  if (last?.type === 'finished') await call('finish_session', { token, last_seq: last.seq });
  return fate;
}

/** Undefined if the server refused for good. The events are then discarded only if their session no longer exists. */
async function settle<Result>(sending: Promise<Result>, forget: () => void): Promise<Result | undefined> {
  try {
    const result = await sending;
    forget();
    return result;
  } catch (error) {
    const reason = reasonOf(error);
    if (!reason || reason === 'rate-limit') throw error;
    if (reason === 'unknown-session' || reason === 'ended') forget();
    return undefined;
  }
}

async function sendNow(token: string): Promise<Fate> {
  if (withdrawals.read(token))
    await settle(call('withdraw_session', { token }), () => withdrawals.remove(token));
  const waiting = parcels.keys(`${token}/`).flatMap((key) => parcels.read(key) ?? []);
  let fate: Fate = 'sent';
  for (const parcel of waiting.sort((a, b) => a.epoch - b.epoch)) {
    const key = `${token}/${parcel.epoch}`;
    const forget = () => {
      // Its tab may still be open, and have added more.
      if (parcels.read(key)?.events.at(-1)?.seq === parcel.events.at(-1)?.seq) parcels.remove(key);
    };
    fate = (await settle(deliver(parcel), forget)) ?? fate;
  }
  return fate;
}

let queue: Promise<unknown> = Promise.resolve();

/** Sends the events that earlier pages left in storage for this session. Throws if they cannot be sent yet. */
export function sendLeftovers(token: string): Promise<Fate> {
  // In turn, or a rescue could take the session from the page that has just resumed it.
  const sent = queue.then(() => sendNow(token));
  queue = sent.catch(() => {});
  return sent;
}

export async function sendAllLeftovers(): Promise<void> {
  const tokens = [...withdrawals.keys(), ...parcels.keys().map((key) => key.replace(/\/.*/, ''))];
  for (const token of new Set(tokens)) await sendLeftovers(token);
}
