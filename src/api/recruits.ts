import type { Earned } from '../core/study/bonus';
import { fetchAll } from './fetch-records';
import type { Caller } from './researcher-client';
import type { RecruitRow } from './researcher-contract';

/** `earned` is there for a finisher whose version declares a bonus. */
export type Recruit = RecruitRow & { earned?: Earned };

/** Everyone's recruitment ID and bonus. Reading them is audited. */
export async function fetchRecruits(
  client: Caller,
  slug: string,
  fetchBonuses: () => Promise<Map<string, Earned>>,
): Promise<Recruit[]> {
  const rows = await fetchAll((after) => client.call('read_recruitment_ids', { slug, after }));
  // Fetched after the rows, so that everyone who has finished in the rows has also finished in the logs.
  const bonuses = await fetchBonuses();
  return rows.map((row) => ({ ...row, earned: row.completed ? bonuses.get(row.participant_id) : undefined }));
}
