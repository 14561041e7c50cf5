import { decodeJwt } from 'jose';

/** Supabase's publishable key, or the older `anon` JWT. Anything else may be a secret. */
export function isPublicKey(key: string) {
  if (/^sb_publishable_[\w-]+$/.test(key)) return true;
  try {
    return decodeJwt(key).role === 'anon' && /^[\w.-]+$/.test(key);
  } catch {
    return false;
  }
}
