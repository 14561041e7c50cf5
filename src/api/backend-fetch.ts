const RETRY_WAITS_MS = [250, 1000, 2000, 4000];

/** Hosted Supabase sometimes refuses a good token as "issued at future". Nothing has run, so a retry is safe. */
async function isPassingRefusal(response: Response) {
  if (response.status !== 401) return false;
  const refusal = await response
    .clone()
    .json()
    .catch(() => null);
  return refusal?.code === 'PGRST303' && !/expired/i.test(refusal.message);
}

/** The `fetch` for every call to a backend. It allows for what hosted Supabase does differently. */
export function backendFetch(send: typeof fetch = (input, init) => fetch(input, init)): typeof fetch {
  return async (input, init) => {
    const headers = new Headers(init?.headers);
    // A Supabase `sb_…` key is not a bearer token, so it is sent only in `apikey`.
    if (headers.get('authorization')?.startsWith('Bearer sb_')) headers.delete('authorization');
    for (const wait of RETRY_WAITS_MS) {
      const response = await send(input, { ...init, headers });
      if (!(await isPassingRefusal(response))) return response;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    return send(input, { ...init, headers });
  };
}
