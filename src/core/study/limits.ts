export const STUDY_LIMITS = {
  fileBytes: 1_000_000,
  /** A version as it is sent to the database, with every arm's view. The API takes 20 MB in all. */
  publicationBytes: 19_000_000,
  nesting: 20,
  aliases: 200,
  actions: 300,
  acts: 20,
  orders: 12,
  /** Also the levels of a further factor. */
  conditions: 12,
  /** Besides the conditions. */
  factors: 5,
  cells: 96,
  periods: 12,
  /** Groups × sequences × orders. Each has a view of its own. */
  places: 600,
  /** A wave takes none higher. */
  groupRatio: 100,
  variants: 100,
  categories: 12,
  questionsPerPage: 100,
  probes: 20,
  /** From one person. With the day's own events, that stays well within the 10,000 that a session can hold. */
  probeAnswers: 3_000,
  target: 100_000,
  lineLength: 300,
  paragraphLength: 2_000,
  codeLength: 10_000,
  proseLength: 20_000,
  answerLength: 5_000,
  images: 100,
  /** The database holds to these three as well. */
  imageBytes: 2_000_000,
  versionImageBytes: 20_000_000,
  studyImageBytes: 200_000_000,
  /** A phone has to decode it. */
  imagePixels: 16_000_000,
  /** A bonus or a reward. Prolific reads 150 as 150 pounds or dollars, so what looks like pence or cents is refused. */
  payment: 99,
} as const;

export const bytesOf = (text: string) => new TextEncoder().encode(text).length;
