import { create } from 'zustand';
import { api, queryClient, useCall } from './api';

/** The signed-in address: undefined until the stored sign-in has been read, and null when signed out. */
export const useUser = create<{ email?: string | null }>(() => ({}));

export function watchUser() {
  api.watchUser((email) => {
    const { email: before } = useUser.getState();
    if (!before || email === before) return useUser.setState({ email });
    // Starting afresh drops all that the last person had loaded, in workers too.
    queryClient.clear();
    useUser.setState({ email: undefined });
    location.reload();
  });
}

export const useAccount = () => useCall('get_account', {}, { staleTime: 60_000 });
