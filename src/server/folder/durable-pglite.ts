import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { InputError } from '../../core/input-error';
import { syncDescriptor } from '../disk';

// This file reaches into PGlite, which is why its version is pinned. open.test.ts fails if an upgrade
// makes commits less than durable, or a crash less than clean.

interface Stream {
  nfd?: number;
}

type Operations = Record<string, (stream: Stream, ...rest: unknown[]) => unknown>;

interface Runtime {
  FS: { streams: Array<Stream | null> };
  NODEFS: { node_ops: Operations; stream_ops: Operations; tryFSOperation(work: () => void): void };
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

const WRITES = {
  node_ops: ['setattr', 'mknod', 'rename', 'unlink', 'rmdir', 'symlink'],
  stream_ops: ['setattr', 'write'],
} as const;

/** PGlite's own file system accepts fsync and does nothing. This one also asks before each write. */
function guardFiles({ NODEFS }: Runtime, requireLock: () => void) {
  for (const kind of ['node_ops', 'stream_ops'] as const) {
    for (const name of WRITES[kind]) {
      const write = NODEFS[kind][name] as Operations[string];
      NODEFS[kind][name] = (...args) => {
        requireLock();
        return write(...args);
      };
    }
  }
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) NODEFS.tryFSOperation(() => syncDescriptor(nfd));
    // If we still hold the lock after the flush, the next owner will see this commit, so it is safe to confirm.
    requireLock();
    return 0;
  };
}

class PreparedFolder extends NodeFS {
  constructor(
    path: string,
    private readonly prepare: (runtime: Runtime) => void,
  ) {
    super(path);
  }

  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    const prepare = (module: unknown) => this.prepare(module as Runtime);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), prepare] } };
  }
}

/** Ends the instance as a crash ends a server, to be recovered from its log. It writes nothing more. */
function halt(runtime: Runtime, error: Error) {
  for (const stream of runtime.FS.streams) if (stream?.nfd) fs.close(stream.nfd, () => {});
  const refuse = () => {
    throw error;
  };
  runtime._PostgresMainLoopOnce = refuse;
  runtime._PostgresSendReadyForQueryIfNecessary = refuse;
  runtime._pgl_pq_flush = refuse;
  runtime.stackRestore = refuse;
}

/** `checkLock` stops the instance if its folder is no longer held, as its next write would. */
export async function openDurable(path: string, isHeld: () => boolean, onStop: (error: Error) => void) {
  let cause = 'no reason given';
  const failure = () => new InputError(`The database stopped: ${cause}`);
  function requireLock() {
    if (isHeld()) return;
    cause = 'owner.json was deleted or replaced, so another process may have the folder';
    throw failure();
  }

  const pglite = await PGlite.create({
    fs: new PreparedFolder(path, (runtime) => guardFiles(runtime, requireLock)),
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

  const runtime = pglite.Module as unknown as Runtime;
  function stop() {
    const error = failure();
    halt(runtime, error);
    onStop(error);
    return error;
  }
  // After a PANIC, such as a failed write to the log, PGlite would swallow the abort and carry on half-changed.
  const loop = runtime._PostgresMainLoopOnce;
  runtime._PostgresMainLoopOnce = () => {
    try {
      loop();
    } catch (thrown) {
      throw (thrown as { status?: number }).status === SQL_ERROR_STATUS ? thrown : stop();
    }
  };
  function checkLock() {
    try {
      requireLock();
    } catch {
      stop();
    }
  }
  return { pglite, checkLock };
}
