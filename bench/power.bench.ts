import { cli, inProject, output } from './commands';
import { formatMs, printTable, timeMs } from './report';

const power = (study: string, ...options: string[]) =>
  cli('power', inProject(`scenarios/${study}.yaml`), '--json', ...options);

let [ours, theirs] = ['', ''];
const oursMs = await timeMs(() => {
  ours = JSON.parse(power('travel-day', '--sizes', '150')).curves[0].points[0].power;
});
const theirsMs = await timeMs(() => {
  theirs = output('Rscript', inProject('bench/power.R'));
}, 3);
printTable('Power: 1,000 simulated studies of 150 people, whole process', [
  {
    Program: 'oversight-lab power',
    Time: formatMs(oursMs),
    'Of R’s time': (oursMs / theirsMs).toFixed(3),
    'Power for POLICY − AUTO, ± 0.016': ours,
  },
  {
    Program: 'R, lm and sandwich',
    Time: formatMs(theirsMs),
    'Of R’s time': 1,
    'Power for POLICY − AUTO, ± 0.016': theirs,
  },
]);

printTable('Power: whole curves', [
  { Study: 'Travel day, 10 sizes', Time: formatMs(await timeMs(() => power('travel-day'))) },
  { Study: 'Six conditions, 10 sizes', Time: formatMs(await timeMs(() => power('travel-day-follow-up'))) },
  {
    Study: 'Travel day, 10,000 people',
    Time: formatMs(await timeMs(() => power('travel-day', '--sizes', '10000'), 3)),
  },
]);
