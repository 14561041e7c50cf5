import { readdirSync, readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import type { LibraryFile } from '../../api/researcher-contract';
import { demoOf } from '../../core/planning/simulation/demo';
import { simulateSessions } from '../../core/planning/simulation/simulate';
import { FIRST_STUDY } from '../../core/study/gallery';
import { requireStudy } from '../../core/study/load';
import { publish } from '../../core/study/publish';
import { sessionTabulator } from '../../core/tables/tabulate-session';
import { packagePath } from '../paths';
import { requireShipped, shippedIds } from '../shipped';

const REFERENCE = 'reference/yan-2026';
const DEMO = { id: 'demo', title: 'Demo: the travel day with synthetic participants' };

const filesIn = (folder: string, extension: string) =>
  readdirSync(packagePath(folder))
    .filter((file) => file.endsWith(extension))
    .map((file) => `${folder}/${file}`);

function library(): LibraryFile[] {
  const studies = shippedIds().flatMap((id): LibraryFile[] => {
    const { study, source, demo } = requireShipped(id);
    const file = {
      path: `scenarios/${id}.yaml`,
      kind: 'study',
      title: study.title,
      content: source,
    } as const;
    return demo
      ? [file, { ...file, path: `scenarios/demos/${id}.yaml`, kind: 'demo', content: demo }]
      : [file];
  });
  const reference = [...filesIn(REFERENCE, '.csv'), `${REFERENCE}/manifest.json`].map(
    (path): LibraryFile => ({
      path,
      kind: 'reference',
      title: 'Synthetic data that matches the totals in Yan (2026)',
      content: readFileSync(packagePath(path), 'utf8'),
    }),
  );
  return [...studies, ...reference];
}

/** All that a new installation is given. The build works it out once, and so spares every start the reading of each study. */
export function makeSeeds() {
  const first = requireShipped(FIRST_STUDY);
  const text = stringify({ extends: `${FIRST_STUDY}.yaml`, ...DEMO });
  const { study, source } = requireStudy(text, FIRST_STUDY, () => first.source);
  const tabulate = sessionTabulator(new Map([[1, study]]));
  return {
    files: library(),
    first: publish(first.study, first.source),
    demo: publish(study, source),
    records: simulateSessions(study, demoOf(study)).map((record) => ({
      ...record,
      step: tabulate(record).lastStep,
    })),
  };
}
