import { expose } from 'comlink';
import { isSynthetic } from '../../core/analysis/analyse';
import { type Outlook, outlookOf } from '../../core/planning/power/outlook';
import { pilotIn, statedByPilot } from '../../core/planning/power/pilot';
import { analysePower } from '../../core/planning/power/power';
import type { PowerSettings } from '../../core/planning/power/settings';
import type { Study } from '../../core/study/schema';
import { readFiles } from '../data/read-files';

function power(
  study: Study,
  outlook: Outlook,
  settings: PowerSettings,
  onPercent: (percent: number) => void,
) {
  let sent = 0;
  return analysePower(study, outlook, settings, (share) => {
    if (share * 100 >= sent + 1) onPercent(++sent);
  });
}

async function pilot(outlook: Outlook, files: File[]) {
  const dataset = await readFiles(files.map((content) => ({ name: content.name, content })));
  return { ...statedByPilot(outlook, pilotIn(dataset)), synthetic: isSynthetic(dataset) };
}

const tasks = { outlook: outlookOf, power, pilot };
export type PowerWorker = typeof tasks;
expose(tasks);
