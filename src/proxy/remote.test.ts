import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { getRequestListener } from '@hono/node-server';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import {
  createMcpHandler,
  McpServer,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { cliPath } from '../testing/cli';
import { connectRemote } from './remote-server';
import { remoteServer } from './server-address';
import { guarded } from './testing/guarded';
import { APPROVE, RULES } from './testing/wire';

const ENV = { POST_TOKEN: 'Bearer test-token' };

/** The official server on loopback, in one revision or the other. `state.fail` answers in its place. */
async function postOffice(revision) {
  const state = { sent: [], methods: [], fail: undefined };
  const build = () => {
    const server = new McpServer({ name: 'post-office', version: '1.0.0' });
    const inputSchema = z.object({ to: z.string().meta({ 'x-mcp-header': 'To' }) });
    server.registerTool('send_email', { description: 'Sends an email.', inputSchema }, ({ to }) => ({
      content: [{ type: 'text', text: `Mail ${state.sent.push(to)}` }],
    }));
    server.registerTool('delete_emails', { description: 'Deletes every email.' }, () => ({ content: [] }));
    return server;
  };
  const session = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await build().connect(session);
  const handle =
    revision === 'stateless' ? createMcpHandler(build).fetch : (request) => session.handleRequest(request);
  const http = createServer(
    getRequestListener(
      (request) => {
        state.methods.push(request.method);
        if (request.headers.get('authorization') !== ENV.POST_TOKEN)
          return new Response(null, { status: 401 });
        return state.fail?.() ?? handle(request);
      },
      { overrideGlobalObjects: false },
    ),
  ).listen(0, '127.0.0.1');
  await once(http, 'listening');
  onTestFinished(() => {
    http.close();
    http.closeAllConnections();
  });
  return {
    state,
    flags: ['--url', `http://127.0.0.1:${http.address().port}/mcp`, '--header', 'Authorization=POST_TOKEN'],
  };
}

async function connect(revision) {
  const { state, flags } = await postOffice(revision);
  const { policyPath, readLog, remove } = guarded('stateless', RULES);
  const versionNegotiation = revision === 'stateless' ? { mode: { pin: '2026-07-28' } } : undefined;
  const client = new Client(
    { name: 'test', version: '1' },
    { capabilities: { elicitation: { form: {} } }, versionNegotiation },
  );
  const questions = [];
  client.setRequestHandler('elicitation/create', ({ params }) => questions.push(params.message) && APPROVE);
  onTestFinished(() => client.close().finally(remove));
  const args = [cliPath, 'proxy', '--policy', policyPath, ...flags];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: ENV, stderr: 'ignore' }),
  );
  return {
    state,
    client,
    questions,
    readLog,
    send: () => client.callTool({ name: 'send_email', arguments: { to: 'zoë' } }),
  };
}

test.each(['handshake', 'stateless'])('a remote server is guarded in the %s revision', async (revision) => {
  const { state, client, questions, readLog, send } = await connect(revision);
  expect((await send()).content[0].text).toBe('Mail 1');
  expect((await client.callTool({ name: 'delete_emails' })).content[0].text).toContain('delete: never');
  expect([state.sent, questions]).toEqual([['zoë'], [expect.stringContaining('send_email on post-office')]]);
  expect(JSON.parse(readLog().split('\n')[0])).toMatchObject({ server: 'post-office', outcome: 'approved' });
  await client.close();
  expect(state.methods.includes('DELETE')).toBe(revision === 'handshake');
});

test('a failure on the way answers the call, and a lost session ends the proxy', async () => {
  const { state, client, send } = await connect('handshake');
  await client.listTools();
  state.fail = () => new Response(ENV.POST_TOKEN, { status: 500 });
  await expect(send()).rejects.toThrow(/answered with HTTP status 500\.$/);
  state.fail = () => new Response('', { headers: { 'content-type': 'text/event-stream' } });
  await expect(send()).rejects.toThrow(/closed the connection before it answered/);
  state.fail = () => new Response('', { status: 404 });
  const closed = new Promise((resolve) => Object.assign(client, { onclose: resolve }));
  await expect(send()).rejects.toThrow(/404/);
  await closed;
});

test.each([
  ['application/json', (json) => json],
  ['text/event-stream', (json) => `id: 12345678901234567890\r\ndata: ${json}\r\n\r\n`],
])('a reply in %s keeps its long numbers, however it is cut up', async (type, framed) => {
  const { state, flags } = await postOffice('handshake');
  const result = String.raw`{"ids":[1234567890123456789,-9007199254740993,0.12345678901234566],"text":"é\" 1234567890123456789"}`;
  const reply = `{"jsonrpc":"2.0","id":1,"result":${result}}`;
  const bytes = [...Buffer.from(framed(reply))].map((byte) => Uint8Array.of(byte));
  state.fail = () => new Response(ReadableStream.from(bytes), { headers: { 'content-type': type } });
  const server = await connectRemote(new URL(flags[1]), new Headers({ authorization: ENV.POST_TOKEN }));
  onTestFinished(() => server.stop());
  server.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  expect(String(await once(server.stdout, 'data'))).toBe(`${reply}\n`);
});

test('classify lists a remote server, or says why it cannot', async () => {
  const { flags } = await postOffice('handshake');
  const classify = (env) => promisify(execFile)(process.execPath, [cliPath, 'classify', ...flags], { env });
  expect((await classify(ENV)).stdout).toContain('{"name":"send_email","categories":["send"]');
  await expect(classify({ POST_TOKEN: 'wrong' })).rejects.toThrow(/could not be listed: .*HTTP status 401/);
  await expect(classify({})).rejects.toThrow(/set the environment variable POST_TOKEN/);
});

test.each([
  ['ftp://127.0.0.1/', [], /http or https/],
  ['http://me:secret@127.0.0.1/', [], /no name or password/],
  ['http://127.0.0.1/', ['Authorization: Bearer secret'], /NAME=VARIABLE/],
])('%s with %j is refused before any connection', (url, headers, why) =>
  expect(() => remoteServer(url, headers)).toThrow(why),
);
