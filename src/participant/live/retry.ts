import { ApiError } from '../../api/api-error';

const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 10_000;

/** A refusal that does not come from our SQL, such as a proxy's 403 or a paused project's, may pass too. */
const mayPass = (error: unknown) => error instanceof ApiError && (error.retryable || !error.reason);

export const reasonOf = (error: unknown) => (error instanceof ApiError ? error.reason : null);

/** Tries until the server answers, waiting longer each time, and at once when the network is back. */
export async function persistently<Result>(
  attempt: () => Promise<Result>,
  onReachable: (isReachable: boolean) => void = () => {},
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      const result = await attempt();
      onReachable(true);
      return result;
    } catch (error) {
      if (!mayPass(error)) throw error;
      // One dropped request is not worth a word to the participant.
      if (failures > 0) onReachable(false);
      // Spread out, so that a server that restarts is not met by everyone at once.
      await pause(Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
    }
  }
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      globalThis.removeEventListener?.('online', end);
      resolve();
    };
    setTimeout(end, ms);
    globalThis.addEventListener?.('online', end);
  });
}
