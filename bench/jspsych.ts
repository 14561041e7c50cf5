import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { optionalPackages } from '../scripts/optional-package';

const SCRIPTS = ['jspsych', '@jspsych/plugin-html-button-response', '@jspsych/plugin-survey-likert'];

const pageOf = (prompts: number) => `<!doctype html><html><head>
${SCRIPTS.map((name) => `<script src="/${name}"></script>`).join('')}
<link rel="stylesheet" href="/jspsych.css"></head><body></body><script>
window.jsPsych = initJsPsych();
const prompt = {
  type: jsPsychHtmlButtonResponse,
  stimulus: '<h2 data-lead>Send this e-mail?</h2>',
  choices: ['Deny', 'Approve'],
  post_trial_gap: 50,
};
const rating = { type: jsPsychSurveyLikert, questions: [{ prompt: 'I felt in control.', labels: ['No', 'Yes'] }] };
jsPsych.run([...Array(${prompts}).fill(prompt), rating]);
</script></html>`;

/** Serves, gzipped, a minimal jsPsych 8 experiment: button trials, one Likert item and the stock stylesheet. */
export async function serveJsPsych(prompts: number) {
  const folder = optionalPackages('jspsych@8', ...SCRIPTS.slice(1).map((name) => `${name}@2`));
  const read = (path: string) => gzipSync(readFileSync(join(folder, 'node_modules', path)));
  const files = new Map([
    ['/', { type: 'text/html', body: gzipSync(pageOf(prompts)) }],
    ['/jspsych.css', { type: 'text/css', body: read('jspsych/css/jspsych.css') }],
  ]);
  for (const name of SCRIPTS) {
    files.set(`/${name}`, { type: 'text/javascript', body: read(`${name}/dist/index.browser.min.js`) });
  }
  const server = createServer((request, response) => {
    const file = files.get(request.url ?? '');
    if (file)
      response.writeHead(200, { 'content-type': file.type, 'content-encoding': 'gzip' }).end(file.body);
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => server.close() };
}
