import { type Remote, wrap } from 'comlink';
import type { UploadedImages } from '../../../core/study/editing/accept-upload';
import type { Keep } from '../../../core/study/editing/merge-drafts';
import type { Sides } from '../../../core/study/editing/merge-values';
import type { Path } from '../../../core/study/yaml-file';
import { fetchLibrary } from '../library';
import type { DraftWork } from './worker';

/** Starts a worker when it is first asked something, and again after it has failed. */
function lane() {
  let running: { remote: Remote<DraftWork>; failed: Promise<never> } | undefined;
  return <Result>(call: (remote: Remote<DraftWork>) => Promise<Result>): Promise<Result> => {
    if (!running) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      const failed = new Promise<never>((_, reject) =>
        worker.addEventListener('error', () => {
          running = undefined;
          reject(new Error('The editor could not be loaded in full. Check the connection.'));
        }),
      );
      running = { remote: wrap<DraftWork>(worker), failed };
    }
    return Promise.race([call(running.remote), running.failed]);
  };
}

// What can take seconds has a worker of its own, so that no edit waits for it.
const [ask, askAtLength] = [lane(), lane()];

const libraryFor = async (text: string) => (/\bextends["']?\s*:/.test(text) ? fetchLibrary() : {});

export const parserFor = (slug: string) => ({
  rewrite: (text: string, wanted: unknown) => ask((remote) => remote.rewrite(text, wanted)),
  offsetOf: (text: string, path: Path) => ask((remote) => remote.offsetOf(text, path)),
  async check(text: string) {
    const library = await libraryFor(text);
    return ask((remote) => remote.check(text, slug, library));
  },
  async checkInFull(text: string) {
    const library = await libraryFor(text);
    return askAtLength((remote) => remote.check(text, slug, library, true));
  },
  /** What publishing the text would store, with its mistakes and advice. */
  async review(text: string) {
    const library = await libraryFor(text);
    return askAtLength((remote) => remote.review(text, slug, library));
  },
  async merge(texts: Sides<string>, keep?: Keep) {
    const library = await libraryFor(texts.mine + texts.theirs);
    return ask((remote) => remote.merge(texts, keep, slug, library));
  },
  async acceptUpload(text: string, images: UploadedImages) {
    const library = await libraryFor(text);
    return ask((remote) => remote.acceptUpload(text, slug, library, images));
  },
});
