import type { Snapshot } from '../../api/participant-contract';
import { type FetchImage, loadImages } from '../run/images';
import { call } from './arrival';
import { persistently } from './retry';

type OnReachable = (isReachable: boolean) => void;

export const imagesOf =
  (token: string, onReachable?: OnReachable): FetchImage =>
  async (hash) => {
    const fetchPart = (part: number) =>
      persistently(() => call('get_image_part', { token, hash, part }), onReachable);
    const first = await fetchPart(0);
    if (!first) return null;
    let { data } = first;
    for (let part = 1; part < first.parts; part++) data += (await fetchPart(part))?.data;
    return `data:${first.type};base64,${data}`;
  };

/** The snapshot once its images are here, with the time that this took added to its clock. */
export async function withImages(
  snapshot: Snapshot,
  token: string,
  onReachable: OnReachable,
): Promise<Snapshot> {
  const since = performance.now();
  if (!snapshot.outcome) await loadImages([snapshot.common, snapshot.arm], imagesOf(token, onReachable));
  return { ...snapshot, elapsed_ms: snapshot.elapsed_ms + Math.round(performance.now() - since) };
}
