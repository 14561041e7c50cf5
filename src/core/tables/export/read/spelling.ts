/** What two spellings of one label share: letter case, spacing, Unicode forms and a closing full stop are set aside. */
export const spellingKey = (label: string) =>
  label.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim().replace(/\.$/, '');
