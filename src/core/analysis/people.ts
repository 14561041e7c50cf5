import { addAnswer, noAttitudes } from './attitudes';
import type { Dataset } from './dataset';
import { measurePerson, type Person, type PersonRows } from './person';
import { rememberRouters } from './routers';

/** Each participant with their own rows. Rows of someone unknown are left out. */
function rowsByPerson({ tables, attitudes }: Dataset): PersonRows[] {
  const everyone = tables.participants.map(
    (row, index): PersonRows => ({
      row,
      decisions: [],
      rules: [],
      attitudes: attitudes?.[index] ?? noAttitudes(),
    }),
  );
  const byId = new Map<string, PersonRows>();
  for (const person of everyone) byId.set(person.row.participant_id, person);
  // A person's rows nearly always lie together, which saves the look-up.
  let latest: PersonRows | undefined;
  const ownerOf = (id: string) => {
    if (latest?.row.participant_id !== id) latest = byId.get(id);
    return latest;
  };
  for (const row of tables.decisions) ownerOf(row.participant_id)?.decisions.push(row);
  for (const row of tables.rules) ownerOf(row.participant_id)?.rules.push(row);
  for (const row of attitudes ? [] : tables.answers) {
    const owner = ownerOf(row.participant_id);
    if (owner) addAnswer(owner.attitudes, row);
  }
  return everyone;
}

const measured = new WeakMap<Dataset, Person[]>();

/** Everyone who was assigned. They are measured once, so that filtering is quick. */
export function peopleOf(dataset: Dataset): Person[] {
  const studies = new Map(dataset.versions?.map(({ version, study }) => [version, study]));
  const routerFor = rememberRouters();
  const people =
    measured.get(dataset) ??
    rowsByPerson(dataset).map((rows) => {
      const { version, condition } = rows.row;
      const other = studies.get(version ?? 1)?.conditions.find(({ id }) => id === condition)?.rules?.other;
      return measurePerson(rows, other === undefined || other === 'choose' ? 'allow' : other, routerFor);
    });
  measured.set(dataset, people);
  return people;
}
