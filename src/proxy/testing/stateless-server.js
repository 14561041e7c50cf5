// A server of the 2026-07-28 revision, on the official SDK. The reference servers speak only the handshake revisions.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const sent = [];
const text = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });

serveStdio(() => {
  const server = new McpServer({ name: 'post-office', version: '1.0.0' });
  const inputSchema = z.object({ to: z.string() });
  server.registerTool('send_email', { description: 'Sends an email.', inputSchema }, ({ to }) =>
    text(sent.push(to)),
  );
  server.registerTool('list_emails', { description: 'Lists the emails that were sent.' }, () => text(sent));
  server.registerTool('delete_emails', { description: 'Deletes every email.' }, () => text(sent.splice(0)));
  return server;
});
