import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import crc32 from 'crc-32';
import { stringify } from 'yaml';

export function chunk(type: string, data: Buffer) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeInt32BE(crc32.buf(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** Grey bars, uncompressed, so that it has about a byte for each pixel. */
export function png(width = 40, height = 20, level = 0) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = Buffer.from(
    Array.from({ length: width + 1 }, (_, x) => x && 60 + 40 * Math.floor((4 * x) / width)),
  );
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.alloc(row.length * height, row), { level })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const svg = (inside = '<circle cx="60" cy="30" r="25" fill="teal"/>') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60">${inside}</svg>`);

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** The chart comes in several parts. */
export const IMAGES = {
  'figures/true chart.png': png(800, 400),
  'figures/false.png': png(300, 150),
  'agent.svg': svg(),
  'thanks.png': png(),
};

const pictured = (src: string) => ({ style: 'image', src, alt: 'Sales rose in each quarter.' });

/** Each condition has a chart of its own. */
export const picturedStudy = (id = 'pictured', details: object = pictured('figures/true chart.png')) => ({
  format: 1,
  id,
  title: 'A report',
  minutes: 3,
  categories: [],
  day: {
    pace: { working_ms: 0, reading_ms: 0 },
    acts: [
      {
        title: 'Morning',
        intro: 'Your assistant writes a report.',
        goals: ['Add the sales chart.'],
        actions: [
          {
            id: 'chart',
            kind: 'required',
            tool: 'doc.insert',
            target: 'report',
            title: 'Add a chart',
            details,
            ran: 'Added.',
            stopped: 'Left out.',
            variants: [{ when: { condition: 'FALSE' }, details: pictured('./figures/false.png') }],
          },
        ],
      },
    ],
  },
  conditions: ['TRUE', 'FALSE'].map((id) => ({ id, ask_all: true, instructions: 'Watch closely.' })),
  pages: {
    consent: { title: 'Consent', body: 'May we?' },
    instructions: { title: 'How it works', body: 'This is your assistant.\n\n![A green disc](agent.svg)' },
    debrief: { title: 'Thanks', body: '![A thank-you card](thanks.png)' },
  },
});

/** Writes the study and its images, and gives the study file's path. */
export function writePictured(folder: string, study: object = picturedStudy(), images: object = IMAGES) {
  for (const [name, content] of Object.entries({ ...images, 'study.yaml': stringify(study) })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return join(folder, 'study.yaml');
}
