import { expose } from 'comlink';
import { analyse } from '../../core/analysis/analyse';
import { pilotExpectations } from '../../core/planning/expectations';
import { analysePower } from '../../core/planning/power';
import type { PowerSettings } from '../../core/planning/power-settings';
import type { Study } from '../../core/study/schema';
import { readFiles } from '../data/read-files';

function power(study: Study, settings: PowerSettings, onPercent: (percent: number) => void) {
  let sent = 0;
  return analysePower(study, settings, (share) => {
    if (share * 100 >= sent + 1) onPercent(++sent);
  });
}

async function pilot(study: Study, files: File[]) {
  const results = analyse(await readFiles(files.map((content) => ({ name: content.name, content }))));
  return { ...pilotExpectations(study, results), synthetic: results.synthetic };
}

const tasks = { power, pilot };
export type PowerWorker = typeof tasks;
expose(tasks);
