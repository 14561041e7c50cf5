import type { Source } from '../core/view/manifest';
import type { Recruit } from './participant-contract';

type Field = Exclude<keyof Recruit, 'source'>;

/** Each link's parameters: what each holds, and the placeholder that the service fills in. */
const PARAMETERS: Record<
  Source,
  Array<{ name: string; field: Field; placeholder: string; also?: string }>
> = {
  prolific: [
    { name: 'PROLIFIC_PID', field: 'id', placeholder: '{{%PROLIFIC_PID%}}' },
    { name: 'STUDY_ID', field: 'project', placeholder: '{{%STUDY_ID%}}' },
    { name: 'SESSION_ID', field: 'submission', placeholder: '{{%SESSION_ID%}}' },
  ],
  sona: [{ name: 'sona', field: 'id', placeholder: '%SURVEY_CODE%', also: 'survey_code' }],
  connect: [
    { name: 'participantId', field: 'id', placeholder: '' },
    { name: 'assignmentId', field: 'submission', placeholder: '' },
    { name: 'projectId', field: 'project', placeholder: '' },
  ],
  personal: [{ name: 'key', field: 'id', placeholder: '' }],
  lab: [{ name: 'lab', field: 'id', placeholder: '' }],
  open: [],
};

/** Connect appends its own parameters, so its link carries only this marker. */
const CONNECT_MARKER = 'connect';
const RESUME = 'resume';

/** `base` is the address that the app is served from, such as `document.baseURI`. */
export const studyLink = (base: string, slug: string) =>
  new URL(`s/${slug}`, base.endsWith('/') ? base : `${base}/`).href;

/** The link to paste into a recruitment service, placeholders included. */
export function recruitmentLink(base: string, slug: string, source: Exclude<Source, 'personal'>): string {
  const query =
    source === 'connect'
      ? CONNECT_MARKER
      : PARAMETERS[source]
          .map(({ name, placeholder }) => (placeholder ? `${name}=${placeholder}` : name))
          .join('&');
  return studyLink(base, slug) + (query && `?${query}`);
}

export const personalLink = (base: string, slug: string, key: string) =>
  `${studyLink(base, slug)}?key=${encodeURIComponent(key)}`;

/** The token rides in the fragment, which no server or proxy logs. */
export const resumeLink = (base: string, slug: string, token: string) =>
  `${studyLink(base, slug)}#${RESUME}=${token}`;

export const resumeTokenOf = (url: URL) => new URLSearchParams(url.hash.slice(1)).get(RESUME);

/** An empty value, or a placeholder that its service never filled in, is no ID. */
const isFilled = (value: string) =>
  value !== '' && !/[%{}[\]<>$\uFFFD]/.test(value) && !/^(x+|null|undefined)$/i.test(value);

/** Who a link says has arrived. Parameter names match in any letter case. */
export function recruitOf(url: URL): Recruit {
  // A service that appends its parameters to a link that has some can leave a second question mark.
  const given = [...new URLSearchParams(url.search.slice(1).replaceAll('?', '&'))];
  const valuesOf = (...names: Array<string | undefined>) =>
    given
      .filter(([key]) => names.some((name) => name?.toLowerCase() === key.toLowerCase()))
      .map(([, value]) => value.trim());

  for (const source of Object.keys(PARAMETERS) as Source[]) {
    const found = PARAMETERS[source].map(({ name, also, field }) => ({
      field,
      values: valuesOf(name, also),
    }));
    const isMarked = source === 'connect' && valuesOf(CONNECT_MARKER).length > 0;
    if (!isMarked && found.every(({ values }) => values.length === 0)) continue;
    const recruit: Recruit = { source };
    for (const { field, values } of found) {
      const value = values.find(isFilled);
      if (value) recruit[field] = value;
    }
    return recruit;
  }
  return { source: 'open' };
}
