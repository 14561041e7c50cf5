export interface BackendSettings {
  /** With no trailing slash. Calls go to `/rest/v1` and `/auth/v1` under it. */
  url: string;
  /** The public key, or on the command line the secret one. */
  key: string;
}

const meta = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

/** The backend that this page was served or built for. By default, the server that served it. */
export function pageBackend(): BackendSettings {
  return {
    url: (meta('supabase-url') || document.baseURI).replace(/\/+$/, ''),
    // supabase-js refuses an empty key.
    key: meta('supabase-key') || 'public',
  };
}
