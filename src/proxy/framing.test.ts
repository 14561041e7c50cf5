import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineSplitter } from './frames';
import { membersOf, objectOf } from './json-members';
import { PROXY_LIMITS } from './limits';
import { line, until, wire } from './testing/wire';

const DELETE = '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"delete_file"}}';

test.each([
  ['a batch', `[${DELETE}]`, /batches/],
  ['a notification posing as a call', DELETE.replace('"id":1,', ''), /needs an id/],
  ['a null id', DELETE.replace('"id":1', '"id":null'), /its id/],
  ['a repeated method', DELETE.replace('}}', '},"method":"ping"}'), /twice/],
  ['a repeated name, escaped', DELETE.replace('}}', ',"n\\u0061me":"get_weather"}}'), /twice/],
  [
    'a repeated argument',
    DELETE.replace('"delete_file"', '"get_weather","arguments":{"a":[{"b":1,"b":2}]}'),
    /twice/,
  ],
  ['a field in another case', DELETE.replace('"method"', '"method":"ping","Method"'), /wrong case/],
  [
    'a field with a long s',
    DELETE.replace('"params"', '"params":{"name":"get_weather"},"paramſ"'),
    /wrong case/,
  ],
  ['a name in another case', DELETE.replace('"name"', '"name":"get_weather","NAME"'), /wrong case/],
  ['a method in another case', DELETE.replace('tools/call', 'Tools/Call '), /misspelling/],
  ['a method in a list', DELETE.replace('"tools/call"', '["tools/call"]'), /not text/],
  ['a name in a list', DELETE.replace('"delete_file"', '["delete_file"]'), /needs a name/],
  ['parameters by position', DELETE.replace('{"name":"delete_file"}', '["delete_file"]'), /not an object/],
  ['two messages on a line', `{"method":"ping"}${DELETE}`, /not UTF-8 JSON/],
  ['deep nesting', `{"method":"ping","params":{"a":${'['.repeat(500)}${']'.repeat(500)}}}`, /nested/],
  ['bytes that are not UTF-8', Buffer.from([0x22, 0xff, 0x22]), /not UTF-8 JSON/],
  ['an oversized message', Buffer.alloc(PROXY_LIMITS.clientFrameBytes + 1, ' '), /larger than 32 MB/],
])('%s is refused, and the next message passes', (_, frame, why) => {
  const { fromClient, toClient, toServer } = wire();
  fromClient(frame);
  fromClient(`\n${line({ id: 2, method: 'ping' })}`);
  expect(toClient).toEqual([expect.stringMatching(why)]);
  expect(toServer).toEqual([line({ id: 2, method: 'ping' })]);
});

test('a call cannot hide between carriage returns', () => {
  const { fromClient, toServer } = wire();
  fromClient(`{"id":2,"method":"ping","params":{"a":\r${DELETE}\r}}\r\n`);
  expect(toServer).toEqual([`{"id":2,"method":"ping","params":{"a":${DELETE}}}\n`]);
});

test('other messages pass as they were written, both ways', async () => {
  const { fromClient, fromServer, toClient, toServer } = wire();
  const up = [
    '{ "id": 9007199254740993, "method": "resources/read", "params": {"n": 1.0e2} }\n',
    '{"id":7,"result":{}}\n',
  ];
  const down = [
    '{"id": 7, "method":"roots/list"}\n',
    'Server starting…\n',
    '[{"method":"notifications/progress"}]\n',
  ];
  up.forEach(fromClient);
  down.forEach(fromServer);
  expect([toServer, toClient]).toEqual([up, down]);

  const call =
    '{"id":1, "method":"tools/call","params":{"name":"get_weather","arguments":{"n":12345678901234567890}}}\n';
  fromClient(call);
  await until(() => expect(toServer.at(-1)).toBe(call));
});

test('lines are the same however the bytes arrive, and a long one is dropped alone', () => {
  fc.assert(
    fc.property(
      fc.array(fc.string({ unit: 'grapheme', maxLength: 12 })),
      fc.infiniteStream(fc.integer({ min: 1, max: 40 })),
      (texts, sizes) => {
        const seen = [];
        const splitter = lineSplitter(
          30,
          (bytes) => seen.push(String(bytes)),
          () => seen.push(null),
        );
        const lines = texts.map((text) => `${text}\n`);
        for (let rest = Buffer.from(lines.join('')); rest.length > 0; ) {
          const size = sizes.next().value;
          splitter.push(rest.subarray(0, size));
          rest = rest.subarray(size);
        }
        expect(seen).toEqual(lines.map((text) => (Buffer.byteLength(text) > 30 ? null : text)));
      },
    ),
  );
});

test('an object’s members put it together again', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.nat(2), (object, indent) => {
      const json = JSON.stringify(object, null, indent);
      expect(JSON.parse(objectOf(membersOf(json)))).toEqual(JSON.parse(json));
    }),
    { numRuns: 300 },
  );
});

test('no mangling of a blocked call gets it to the server, or stops the proxy', async () => {
  const piece = fc.constantFrom(
    '"',
    '\\',
    '{',
    '}',
    '[',
    ']',
    ',',
    ':',
    '\n',
    '\r',
    '\0',
    '\ufeff',
    ' ',
    '"id":2,',
    '"result":{},',
    '"name":"get_weather",',
    '"method":"ping",',
    DELETE,
    '',
  );
  const edits = fc.array(fc.tuple(fc.nat(DELETE.length), fc.nat(3), piece), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const { proxy, fromClient, toServer, ran } = wire();
      fromClient(
        changes.reduce(
          (text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut),
          DELETE,
        ),
      );
      fromClient(`\n${line({ id: 'last', method: 'ping' })}`);
      await proxy.clientEnded();
      expect(ran().filter(({ params }) => params.name !== 'get_weather')).toEqual([]);
      expect(toServer).toContain(line({ id: 'last', method: 'ping' }));
    }),
    { numRuns: 1_500 },
  );
});
