import { DESIGN_CHECKS } from '../src/core/study/advice/advice';
import { type FieldSchema, STUDY_SCHEMA } from '../src/core/study/editing/field-schema';
import { STUDY_LIMITS } from '../src/core/study/limits';

const code = (value: unknown) => `\`${value}\``;
const count = (value: number) => value.toLocaleString('en');
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

function range(least: number | undefined, most: number | undefined): string {
  const [low, high] = [least, most].map((end) =>
    end === undefined || Math.abs(end) >= Number.MAX_SAFE_INTEGER ? '' : count(end),
  );
  if (low && high) return `, ${low} to ${high}`;
  return low ? `, at least ${low}` : high ? `, at most ${high}` : '';
}

function kindOf(schema: FieldSchema): string {
  if (schema.const !== undefined) return code(schema.const);
  if (schema.anyOf) return schema.anyOf.map(kindOf).join('; or ');
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.items) {
    const item = schema.items.properties || schema.items.oneOf ? '' : `; each: ${kindOf(schema.items)}`;
    return `list${range(schema.minItems, schema.maxItems)}${item}`;
  }
  if (schema.type === 'object') return schema.properties ? 'fields' : 'map';
  if (schema.type === 'boolean') return 'true or false';
  if (schema.type === 'string')
    return schema.format === 'uri' ? 'web address' : `text${range(undefined, schema.maxLength)}`;
  if (schema.type !== 'number' && schema.type !== 'integer')
    throw new Error(`The reference has no words for ${JSON.stringify(schema)}.`);
  if (schema.exclusiveMinimum !== undefined) return `number above ${schema.exclusiveMinimum}`;
  return `${schema.type === 'integer' ? 'whole number' : 'number'}${range(schema.minimum, schema.maximum)}`;
}

function defaultOf({ default: value }: FieldSchema, isRequired: boolean): string {
  if (isRequired) return 'required';
  const shown = JSON.stringify(value)?.replaceAll('"', '').replace(/[,:]/g, '$& ');
  return shown && shown !== '{}' && shown !== '[]' ? code(shown) : '';
}

/** These have sections of their own, wherever they occur. */
const isQuestionList = (schema: FieldSchema) => schema.items?.oneOf !== undefined;
const OWN_SECTIONS = [
  'categories',
  'day',
  'conditions',
  'factors',
  'pages',
  'bonus',
  'recruitment',
  'exclusions',
  'analysis',
];
const REPEAT_OTHER_FIELDS = ['levels', 'variants'];
const ACTIONS = 'acts[].actions';

function rowsOf(schema: FieldSchema, skip: (name: string) => boolean = () => false, prefix = ''): string[][] {
  return Object.entries((schema.items ?? schema).properties ?? {}).flatMap(([key, field]) => {
    const name = prefix + key;
    const isRequired = (schema.items ?? schema).required?.includes(key) ?? false;
    const row = [code(name), kindOf(field), defaultOf(field, isRequired), field.description ?? ''];
    const isLeaf = skip(name) || isQuestionList(field) || REPEAT_OTHER_FIELDS.includes(key);
    return [row, ...(isLeaf ? [] : rowsOf(field, skip, `${name}${field.items ? '[]' : ''}.`))];
  });
}

const section = (title: string, rows: string[][]) =>
  `### ${title}\n\n${table(['Field', 'Value', 'Default', 'Meaning'], rows)}`;

function questionSections(): string[] {
  const variants =
    STUDY_SCHEMA.properties?.pages?.properties?.survey?.properties?.questions?.items?.oneOf ?? [];
  const rows = variants.map((variant) => rowsOf(variant));
  const isShared = (row: string[]) =>
    rows.every((others) => others.some((other) => String(other) === String(row)));
  return [
    section('Every question', rows[0]?.filter(isShared) ?? []),
    ...variants.map(({ properties }, index) =>
      section(
        `A question with ${code(`type: ${properties?.type?.const}`)}`,
        rows[index]?.filter((row) => !isShared(row) && row[0] !== code('type')) ?? [],
      ),
    ),
  ];
}

function fieldSections(): string {
  const { properties: top = {} } = STUDY_SCHEMA;
  const actions = top.day?.properties?.acts?.items?.properties?.actions ?? {};
  return [
    section(
      'Top level',
      rowsOf(STUDY_SCHEMA, (name) => OWN_SECTIONS.includes(name)),
    ),
    ...OWN_SECTIONS.flatMap((name) => [
      section(
        code(name),
        rowsOf(top[name] ?? {}, (field) => field === ACTIONS),
      ),
      ...(name === 'day' ? [section('An action', rowsOf(actions))] : []),
      ...(name === 'pages' ? questionSections() : []),
    ]),
  ].join('\n\n');
}

const LIMIT_NAMES: Record<keyof typeof STUDY_LIMITS, string> = {
  fileBytes: 'Bytes in a file',
  publicationBytes: 'Bytes in a version, with every place’s view written out',
  nesting: 'Levels of nesting',
  aliases: 'Expansions of YAML aliases',
  actions: 'Actions in a day',
  acts: 'Acts',
  orders: 'Orders',
  conditions: 'Conditions, or levels of a factor',
  factors: 'Factors besides the conditions',
  cells: 'Cells',
  periods: 'Periods',
  places: 'Places (groups × sequences × orders)',
  groupRatio: 'A group’s ratio, in lowest terms',
  variants: 'Variants of an action or act',
  categories: 'Categories',
  questionsPerPage: 'Questions on a page or in a probe',
  probes: 'Probes',
  probeAnswers: 'Answers that probes can ask of one person',
  target: 'Sessions in a target',
  lineLength: 'Characters in a title, label or goal',
  paragraphLength: 'Characters in a reason, a warning or the body of a message',
  codeLength: 'Characters in a terminal’s text or a diff',
  images: 'Images in a version',
  imageBytes: 'Bytes in an image',
  imagePixels: 'Pixels in an image',
  versionImageBytes: 'Bytes in a version’s images together',
  studyImageBytes: 'Bytes in all the images that a study keeps',
  proseLength: 'Characters in a Markdown text',
  answerLength: 'Characters in a free-text answer',
  payment: 'Pounds, dollars or euros in a bonus',
};

/** The page with each `<!-- generated: NAME -->` part brought up to date. */
export function withReference(page: string): string {
  const parts: Record<string, string> = {
    fields: fieldSections(),
    checks: table(
      ['Check', 'It advises when'],
      Object.entries(DESIGN_CHECKS).map(([id, about]) => [code(id), about]),
    ),
    limits: table(
      ['What', 'At most'],
      (Object.keys(LIMIT_NAMES) as Array<keyof typeof LIMIT_NAMES>).map((key) => [
        LIMIT_NAMES[key],
        count(STUDY_LIMITS[key]),
      ]),
    ),
  };
  return page.replace(
    /(<!-- generated: (\w+) -->)[\s\S]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n${parts[name]}\n${end}`,
  );
}
