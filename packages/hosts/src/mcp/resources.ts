import type { McpServer } from '@modelcontextprotocol/server';

// The build fills these in.
declare const CONTRACT_SOURCE: string;
declare const EXAMPLE_SOURCE: string;

export const CONTRACT_URI = 'computer-exec://docs/contract.d.ts';
export const EXAMPLE_URI = 'computer-exec://docs/example.ts';

export function offerResources(server: McpServer): void {
  const mimeType = 'text/typescript';
  const offer = (name: string, uri: string, description: string, text: string) =>
    server.registerResource(name, uri, { description, mimeType }, () => ({ contents: [{ uri, mimeType, text }] }));
  offer('contract', CONTRACT_URI, 'The declarations of what a function for computer_exec receives.', CONTRACT_SOURCE);
  offer('example', EXAMPLE_URI, 'A function for computer_exec that fills a form and reads a table.', EXAMPLE_SOURCE);
}
