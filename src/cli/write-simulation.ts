import { people } from '../core/analysis/format';
import { checkBehaviour } from '../core/planning/simulation/behaviour';
import { simulatedVersion } from '../core/planning/simulation/demo';
import { type Simulation, simulatedSessions } from '../core/planning/simulation/simulate';
import type { ImageFile } from '../core/study/images/image-file';
import type { Study } from '../core/study/schema';
import { exportFiles } from '../core/tables/export/files';
import { isSimulation, refuseToReplace, writeExport } from './export-folder';

export async function writeSimulation(
  file: { study: Study; source: string; images?: ImageFile[] },
  simulation: Simulation,
  { out, force }: { out: string; force?: boolean },
) {
  checkBehaviour(file.study, simulation.behaviour);
  if (!force && !isSimulation(out)) refuseToReplace(out);
  const versions = [simulatedVersion(file)];
  const sessions = simulatedSessions(file.study, simulation);
  await writeExport(
    out,
    exportFiles({ versions, images: file.images, sessions, simulation, recruiting: [], synthetic: true }),
  );
  const more = simulation.replacesDropOuts ? ' or more' : '';
  console.log(`Wrote synthetic data for ${people(simulation.n)}${more} to ${out}.`);
}
