import { expect, onTestFinished, test, vi } from 'vitest';
import { groupCommit } from './group-commit';

test('a flood of dear calls gets no more of the database’s time than the cheap ones beside it', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const ran = [];
  const call = groupCommit({
    exclusively: (work) => work(),
    flush: async () => {},
    async run({ statement }) {
      now += statement === 'enrol' ? 2 : 0.25;
      ran.push(statement);
      return statement;
    },
  });

  const sent = [...Array(100).fill('enrol'), ...Array(80).fill('append')];
  expect(await Promise.all(sent.map((statement) => call({ statement })))).toEqual(sent);
  const beforeLastAppend = ran.slice(0, ran.lastIndexOf('append'));
  expect(beforeLastAppend.filter((statement) => statement === 'enrol')).toHaveLength(10);
});
