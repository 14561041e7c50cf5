import { bonusCurrency, type Earned, inCents } from '../core/study/bonus';
import type { StudyStore } from './study-store';

/** For everyone whose version declares a bonus, by pseudonym. A study without one fetches no logs. */
export async function fetchBonuses(store: StudyStore): Promise<Map<string, Earned>> {
  if (!(await store.versions()).some(({ study }) => study.bonus)) return new Map();
  const { records, sessions, dataset } = await store.refresh();
  const studies = new Map(dataset.versions.map(({ version, study }) => [version, study]));
  return new Map(
    records.flatMap(({ participant_id, version }, index) => {
      const study = studies.get(version);
      if (!study?.bonus) return [];
      const bonus = sessions[index]?.participant?.bonus;
      return [
        [
          participant_id,
          { cents: bonus === undefined ? null : inCents(bonus), currency: bonusCurrency(study) },
        ],
      ];
    }),
  );
}
