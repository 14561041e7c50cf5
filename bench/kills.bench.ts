import { surviveKills } from '../src/cli/backend/testing/kills';
import { scratchFolder } from '../src/testing/cli';
import { formatMs, median, printTable } from './report';

const KILLS = 50;

const folder = scratchFolder();
const { sessions, events, restartMs } = await surviveKills(folder.path, KILLS).finally(folder.remove);
printTable('SIGKILL under load', [
  {
    Kills: restartMs.length,
    Sessions: sessions,
    'Acknowledged events, each found exactly once': events,
    'Median restart': formatMs(median(restartMs)),
    Slowest: formatMs(Math.max(...restartMs)),
  },
]);
