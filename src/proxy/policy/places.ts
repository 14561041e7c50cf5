import { posix } from 'node:path';
import { statOf } from './disk';
import { isFullPath, type Location, locate, loosened, type Site, WEB, withSlashes } from './locations';
import { escapeRegExp, longestLiteral, loosely } from './spelling';

const asFolder = (path: string) => path.replace(/\/?$/, '/');

/** A rule's target: a file, a folder (ending in a slash), a pattern with `*` or `**`, an address or a plain name. */
export class Place {
  readonly #fixed: string;
  readonly #rest: string;
  readonly #isRelative: boolean;
  #base: Location | undefined;

  constructor(
    readonly target: string,
    private readonly site: Site,
  ) {
    const pattern = withSlashes(target).replace(/\/$/, '/**');
    const cut = pattern.includes('*') ? pattern.lastIndexOf('/', pattern.indexOf('*')) + 1 : pattern.length;
    this.#fixed = pattern.slice(0, cut) || '.';
    this.#rest = pattern.slice(cut);
    this.#isRelative = !isFullPath(target) && !WEB.test(target);
  }

  /** The part before any wildcard. The disk is not looked at for a call that has nothing to compare. */
  get base(): Location {
    this.#base ??= locate(this.#fixed, this.site);
    return this.#base;
  }

  get #looseBases() {
    return this.#isRelative ? loosened([...this.base.written, ...this.base.real]) : this.base.loose;
  }

  /** Not a path at all, as far as can be told: an ID, a table, a title. */
  get isPlainName() {
    return !/[/\\.*]/.test(this.target);
  }

  /** For an allow: every reading of the value is this place. */
  covers(value: Location): boolean {
    if (value.text === this.target && !this.#rest) return true;
    const within = (bases: string[], paths: string[]) =>
      paths.length > 0 &&
      paths.every((path) => bases.some((base) => patternOf('^', base, this.#rest, '$').test(`/${path}`)));
    if (!within(value.isOnDisk ? this.base.real : this.base.written, value.real)) return false;
    if (value.isSettled) return !this.#isRelative || (value.isOnDisk && this.base.isOnDisk);
    // The server decides where a relative path starts, so only a relative rule can cover one.
    return (
      this.#isRelative &&
      !/^[/\\]|[*?[{$~\0]|\.\./.test(value.text) &&
      within(this.base.written, value.written)
    );
  }

  /** For an ask or a never: some reading of the value is this place or lies under it, in any letter case. */
  holds(value: Location): boolean {
    return this.#looseBases.some((base) => {
      const isAnywhere = this.#isRelative && !isFullPath(base);
      const pattern = patternOf(isAnywhere ? '' : '^', base, this.#rest && loosely(this.#rest), '(?:/|$)');
      return value.loose.some((path) => pattern.test(`/${path}`));
    });
  }

  /** Whether the value is this very file under another name: a hard link. */
  isSameFile(value: Location): boolean {
    if (this.#rest || !this.base.isOnDisk || !value.isOnDisk || !value.isSettled) return false;
    const [own] = this.base.real.map(statOf);
    return (
      own?.isFile() === true &&
      own.nlink > 1 &&
      value.real.map(statOf).some((other) => other?.ino === own.ino && other.dev === own.dev)
    );
  }

  /** Whether the value is a folder that has this place somewhere inside, or may have. */
  liesIn(value: Location): boolean {
    const [folders, bases] = [value.loose.map(asFolder), this.#looseBases.map(asFolder)];
    if (folders.some((folder) => bases.some((base) => base.startsWith(folder)))) return true;
    const goesDeeper =
      this.#rest.includes('/') && folders.some((folder) => bases.some((base) => folder.startsWith(base)));
    if (!goesDeeper && (!this.#isRelative || this.isPlainName)) return false;
    return value.isOnDisk
      ? value.real.some((path) => statOf(path)?.isDirectory())
      : !posix.extname(value.text);
  }

  /** Whether a text names this place, in full or by its last part alone. */
  isMentionedIn(text: string, by: 'path' | 'name'): boolean {
    const path = longestLiteral(this.target.replace(WEB, '')).replace(/\/$/, '').toLowerCase();
    const sought = by === 'path' ? path : posix.basename(path);
    return sought !== '' && text.toLowerCase().includes(sought);
  }
}

// A rule's links are followed anew for each call, and nearly always lead to the same pattern.
const patterns = new Map<string, RegExp>();

/** Matches a path with a slash put in front, so that every part follows one. */
function patternOf(start: string, base: string, rest: string, end: string): RegExp {
  const key = `${start}\0${base}\0${rest}\0${end}`;
  const known = patterns.get(key);
  if (known) return known;
  const wild = (part: string) =>
    part === '**' ? '(?:/[^/]*)*' : `/${part.split(/\*+/).map(escapeRegExp).join('[^/]*')}`;
  const fixed = base === '.' && rest ? '' : `/${escapeRegExp(rest ? base.replace(/\/$/, '') : base)}`;
  const pattern = new RegExp(start + fixed + rest.split('/').filter(Boolean).map(wild).join('') + end);
  patterns.set(key, pattern);
  return pattern;
}
