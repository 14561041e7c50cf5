/** What the page's first script says when the rest cannot run. */
const en = {
  language: 'en',
  oldBrowser: {
    title: 'This browser is too old',
    body: (oldest: string) =>
      `Please update it, or open the same link in another browser. These versions work, and all newer ones: ${oldest}.`,
  },
  notLoaded: { title: 'This page has not loaded', body: 'Check your connection, then reload the page.' },
  actions: { reload: 'Reload' },
};

export type FailureMessages = typeof en;
export default en;
