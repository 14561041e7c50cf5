/** The token rides in the fragment, which no server or proxy logs. `base` is where the app is served from. */
export const invitationLink = (base: string, token: string) =>
  `${base.replace(/\/+$/, '')}/admin/join#${token}`;
