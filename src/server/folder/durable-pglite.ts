import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncDescriptor } from '../disk';

// This file reaches into PGlite, which is why its version is pinned. open.test.ts fails if an upgrade
// makes commits less than durable, or a crash less than clean.

interface Stream {
  nfd?: number;
}

interface Runtime {
  FS: { streams: Array<Stream | null> };
  NODEFS: { stream_ops: { fsync?(stream: Stream): number }; tryFSOperation(work: () => void): void };
  _PostgresMainLoopOnce(): void;
  _PostgresSendReadyForQueryIfNecessary(): void;
  _pgl_pq_flush(): void;
  stackRestore(): void;
}

const SETTINGS = [
  'fsync=on',
  // The default, fdatasync, is a stub that does nothing.
  'wal_sync_method=fsync',
  // A recycled log file would keep erased values until it is overwritten.
  'wal_recycle=off',
  'shared_buffers=64MB',
  // Nothing analyses a table while it grows, so a plan made when it was empty must stay good.
  'enable_seqscan=off',
];

/** How PGlite leaves PostgreSQL's main loop after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

/** PGlite's own file system accepts fsync and does nothing. */
class SyncingFolder extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown) => {
      const { NODEFS } = module as Runtime;
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) NODEFS.tryFSOperation(() => syncDescriptor(nfd));
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

/**
 * After a PANIC, such as a failed write to the log, PGlite would swallow the abort and carry on in a
 * half-changed state. This ends the instance as a crash ends a server, to be recovered from its log.
 */
function stopOnCrash(runtime: Runtime, crashed: () => Error) {
  const loop = runtime._PostgresMainLoopOnce;
  runtime._PostgresMainLoopOnce = () => {
    try {
      loop();
    } catch (thrown) {
      if ((thrown as { status?: number }).status === SQL_ERROR_STATUS) throw thrown;
      for (const stream of runtime.FS.streams) if (stream?.nfd) fs.close(stream.nfd, () => {});
      const error = crashed();
      const refuse = () => {
        throw error;
      };
      runtime._PostgresMainLoopOnce = refuse;
      runtime._PostgresSendReadyForQueryIfNecessary = refuse;
      runtime._pgl_pq_flush = refuse;
      runtime.stackRestore = refuse;
      throw error;
    }
  };
}

export async function openDurable(path: string, onCrash: (error: Error) => void): Promise<PGlite> {
  let cause = 'no reason given';
  const failure = () => new Error(`The database stopped: ${cause}`);
  const pglite = await PGlite.create({
    fs: new SyncingFolder(path),
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
    onStderr(line) {
      cause = /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? cause;
      return true;
    },
  }).catch(() => {
    throw failure();
  });
  stopOnCrash(pglite.Module as unknown as Runtime, () => {
    const error = failure();
    onCrash(error);
    return error;
  });
  return pglite;
}
