import type { Study } from './schema';
import { SERVICES, SOURCES, type Source } from './view/manifest';

/**
 * The ways in that a study accepts. A named service is the default, since other links would let its people repeat the
 * study.
 */
export function sourcesOf({ recruitment }: Study): Source[] {
  const named = SERVICES.filter((service) => recruitment[service]);
  return recruitment.sources ?? (named.length > 0 ? named : [...SOURCES]);
}
