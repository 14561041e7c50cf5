import { takeStudy } from './support/participant';
import { expect, test } from './support/server';

test('a participant carries on by themselves while the server is killed and started again', async ({
  page,
  server,
}) => {
  const { link, study, records } = await server.publish();
  let loads = 0;
  page.on('load', () => loads++);
  let prompts = 0;
  let restarted = Promise.resolve();

  const clicked = await takeStudy(page, link, {
    study,
    decide: (_, index) => (index % 3 === 0 ? 'deny' : 'approve'),
    async onScreen({ kind }) {
      if (kind !== 'prompt') return;
      prompts++;
      if (prompts === 2) await server.kill();
      if (prompts === 8) restarted = server.restart();
    },
  });
  await restarted;

  expect(clicked.code).toBeTruthy();
  expect(loads).toBe(1);
  const [record, ...others] = await records();
  expect(others).toEqual([]);
  expect(record).toMatchObject({ status: 'completed', stale_events: 0 });
  expect(record.events.map(({ seq }) => seq)).toEqual(record.events.map((_, index) => index + 1));
  expect(record.events.filter(({ type }) => type === 'decided').map(({ response }) => response)).toEqual(
    clicked.decisions.map(({ response }) => response),
  );
});
