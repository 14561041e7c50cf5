import { randomUUID } from 'node:crypto';
import { endOfText } from './json-members';

// The MCP SDK parses each reply, which would round a whole number above 2⁵³, such as a 64-bit ID.
// So such a number passes through the SDK as a marked string.

const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');
const EVENT_DATA = /(?<![^\r\n])data:[^\r\n]*/g;

function markNumbers(json: string): string {
  const tokens = /"|-?\d[\d.eE+-]*/g;
  let [marked, copied] = ['', 0];
  for (let found = tokens.exec(json); found; found = tokens.exec(json)) {
    const [token] = found;
    if (token === '"') tokens.lastIndex = endOfText(json, found.index);
    else if (/^-?[1-9]\d*$/.test(token) && !Number.isSafeInteger(Number(token))) {
      marked += `${json.slice(copied, found.index)}"${MARK}${token}"`;
      copied = tokens.lastIndex;
    }
  }
  return marked + json.slice(copied);
}

/** A JSON string never spans two lines, so whole lines can be changed as they arrive. */
function byLines(change: (lines: string) => string) {
  let unfinished = '';
  return new TransformStream<string, string>({
    transform(text, output) {
      const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
      if (end > 0) {
        output.enqueue(change(unfinished + text.slice(0, end)));
        unfinished = '';
      }
      unfinished += text.slice(end);
    },
    flush: (output) => output.enqueue(change(unfinished)),
  });
}

/** The same reply, whether JSON or an event stream, with its long numbers marked. */
export function withNumbersMarked(reply: Response): Response {
  if (reply.status !== 200 || !reply.body) return reply;
  const isStream = reply.headers.get('content-type')?.includes('text/event-stream');
  const body = reply.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(byLines((lines) => (isStream ? lines.replace(EVENT_DATA, markNumbers) : markNumbers(lines))))
    .pipeThrough(new TextEncoderStream());
  return new Response(body, reply);
}

export const unmarkNumbers = (json: string) => json.replace(MARKED, '$1');
