import type { Source } from '../core/view/manifest';
import type { Recruit } from './participant-contract';

interface Parameter {
  /** The first is the one that we hand out. */
  names: string[];
  holds?: Exclude<keyof Recruit, 'source'>;
  /** What follows the name in a link to paste. Without it, the parameter is added by someone else. */
  pasted?: string;
}

const PARAMETERS: Record<Source, Parameter[]> = {
  prolific: [
    { names: ['PROLIFIC_PID'], holds: 'id', pasted: '={{%PROLIFIC_PID%}}' },
    { names: ['STUDY_ID'], holds: 'project', pasted: '={{%STUDY_ID%}}' },
    { names: ['SESSION_ID'], holds: 'submission', pasted: '={{%SESSION_ID%}}' },
  ],
  sona: [{ names: ['sona', 'survey_code'], holds: 'id', pasted: '=%SURVEY_CODE%' }],
  connect: [
    { names: ['connect'], pasted: '' },
    { names: ['participantId'], holds: 'id' },
    { names: ['assignmentId'], holds: 'submission' },
    { names: ['projectId'], holds: 'project' },
  ],
  personal: [{ names: ['key'], holds: 'id' }],
  lab: [
    { names: ['lab'], pasted: '' },
    { names: ['lab_id'], holds: 'id' },
  ],
  open: [],
};

export const SERVICE_NAMES = { prolific: 'Prolific', sona: 'SONA', connect: 'Connect' } as const;
export type Service = keyof typeof SERVICE_NAMES;
export const isService = (source: Source): source is Service => source in SERVICE_NAMES;

const RESUME = 'resume';

/** `base` is the address that the app is served from, such as `document.baseURI`. */
export const studyLink = (base: string, slug: string) =>
  new URL(`s/${slug}`, base.endsWith('/') ? base : `${base}/`).href;

/** The link to paste into a recruitment service, placeholders included. */
export function recruitmentLink(base: string, slug: string, source: Exclude<Source, 'personal'>): string {
  const query = PARAMETERS[source]
    .flatMap(({ names, pasted }) => (pasted === undefined ? [] : names[0] + pasted))
    .join('&');
  return studyLink(base, slug) + (query && `?${query}`);
}

/** The link that this person would have arrived by. */
export function linkOf(base: string, slug: string, recruit: Recruit): string {
  const query = PARAMETERS[recruit.source].flatMap(({ names, holds }) => {
    if (!holds) return names;
    const value = recruit[holds];
    return value ? `${names[0]}=${encodeURIComponent(value)}` : [];
  });
  return `${studyLink(base, slug)}?${query.join('&')}`;
}

export const personalLink = (base: string, slug: string, key: string) =>
  linkOf(base, slug, { source: 'personal', id: key });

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
  const valuesOf = ({ names }: Parameter) =>
    given
      .filter(([key]) => names.some((name) => name.toLowerCase() === key.toLowerCase()))
      .map(([, value]) => value.trim());

  const sources = Object.keys(PARAMETERS) as Source[];
  const found = sources.flatMap((source) => {
    // Other sites add a `session_id` of their own, so only an ID's parameter or a marker names a source.
    const telling = PARAMETERS[source].filter(({ holds = 'id' }) => holds === 'id');
    if (telling.every((parameter) => valuesOf(parameter).length === 0)) return [];
    const recruit: Recruit = { source };
    for (const parameter of PARAMETERS[source]) {
      const value = valuesOf(parameter).find(isFilled);
      if (parameter.holds && value) recruit[parameter.holds] = value;
    }
    return [recruit];
  });
  return found.find(({ id }) => id) ?? found[0] ?? { source: 'open' };
}

const ID_SHAPES: Record<Service, RegExp> = {
  prolific: /^[a-z\d]{24}$/i,
  sona: /^\d{2,7}$/,
  connect: /^[\w-]{8,64}$/,
};

/** An ID as a person typed it, or null if it cannot be one. Some give their Prolific e-mail address. */
export function typedId(service: Service, text: string): string | null {
  const id = text.replace(/\s/g, '').replace(/@email\.prolific\.com?$/i, '');
  if (!ID_SHAPES[service].test(id)) return null;
  return service === 'prolific' ? id.toLowerCase() : id;
}
