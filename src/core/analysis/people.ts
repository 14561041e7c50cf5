import type { Tables } from '../tables/rows';
import type { Dataset } from './dataset';
import { measurePerson, type Person, type PersonRows } from './person';
import { rememberRouters } from './routers';

/** Each participant with their own rows. Rows of someone unknown are left out. */
export function rowsByPerson({ participants, decisions, rules, answers }: Tables): PersonRows[] {
  const everyone = participants.map((row): PersonRows => ({ row, decisions: [], rules: [], answers: [] }));
  const byId = new Map(everyone.map((person) => [person.row.participant_id, person]));
  function distribute<Row extends { participant_id: string }>(
    rows: Row[],
    to: (person: PersonRows) => Row[],
  ) {
    // A person's rows nearly always lie together, which saves the look-up.
    let id: string | undefined;
    let own: Row[] | undefined;
    for (const row of rows) {
      if (row.participant_id !== id) {
        id = row.participant_id;
        const person = byId.get(id);
        own = person && to(person);
      }
      own?.push(row);
    }
  }
  distribute(decisions, (person) => person.decisions);
  distribute(rules, (person) => person.rules);
  distribute(answers, (person) => person.answers);
  return everyone;
}

const measured = new WeakMap<Dataset, Person[]>();

/** Everyone who was assigned. They are measured once, so that filtering is quick. */
export function peopleOf(dataset: Dataset): Person[] {
  const studies = new Map(dataset.versions?.map(({ version, study }) => [version, study]));
  const routerFor = rememberRouters();
  const people =
    measured.get(dataset) ??
    rowsByPerson(dataset.tables).map((rows) => {
      const { version, condition } = rows.row;
      const other = studies.get(version ?? 1)?.conditions.find(({ id }) => id === condition)?.rules?.other;
      return measurePerson(rows, other === undefined || other === 'choose' ? 'allow' : other, routerFor);
    });
  measured.set(dataset, people);
  return people;
}
