import type { LoggedEvent } from '../../session/events';
import type { SessionRecord } from '../../session/record';

/** A session's part of events.jsonl. */
export function eventLines({ participant_id, events }: SessionRecord): string {
  // The event stays whole under its own key: it came from a browser, and must not overwrite the others.
  const start = `{"participant_id":${JSON.stringify(participant_id)},"stale":false,"event":`;
  return events.map((event) => `${start}${JSON.stringify(event)}}\n`).join('');
}

/** What a tab sent after it had been taken over. */
export const staleEventLines = (
  stale: ReadonlyArray<{ participant_id: string; epoch: number; received_at: string; event: LoggedEvent }>,
) =>
  stale
    .map(
      ({ participant_id, epoch, received_at, event }) =>
        `${JSON.stringify({ participant_id, stale: true, epoch, received_at, event })}\n`,
    )
    .join('');
