import { withBackend } from '..';
import { pushStudy } from '../push';
import { crowdStudy } from './crowd';
import { assertExactlyOnce, keepBusy } from './faults';
import { startServe } from './server-process';

/** Kills a busy embedded server, at a different moment each time, and then checks every acknowledged event. */
export async function surviveKills(data: string, kills: number) {
  const file = crowdStudy();
  let server = await startServe(['--data', data]);
  try {
    await withBackend({ data }, (client) => pushStudy(client, file, { open: true }));
    const load = keepBusy({ urls: [server.url], file });
    const restartMs: number[] = [];
    for (let kill = 0; kill < kills; kill++) {
      await load.untilMore('answered', 100 + ((kill * 137) % 300));
      await server.stop('SIGKILL');
      const start = performance.now();
      server = await startServe(['--data', data, '--port', server.port]);
      restartMs.push(performance.now() - start);
    }
    const people = await load.stop();
    await server.stop('SIGKILL');
    const events = await withBackend({ data }, (client) => assertExactlyOnce(client, file.study.id, people));
    return { sessions: people.length, events, retries: load.replies.failed, restartMs };
  } finally {
    await server.stop('SIGKILL');
  }
}
