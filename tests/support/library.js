// The pages whose examples make up docs/library.md. Run, it writes them into the current folder.
import { fileURLToPath } from 'node:url';
import { writeExamples } from './examples.js';

export const LIBRARY_PAGES = [
  ...['library', 'schemas', 'fields', 'access', 'workflows', 'rules', 'pages', 'dashboards'],
  ...['documents', 'portal', 'migrations', 'hooks', 'routes', 'extension-points', 'slots', 'help'],
].map((name) => fileURLToPath(new URL(`../../docs/${name}.md`, import.meta.url)));

if (process.argv[1] === fileURLToPath(import.meta.url)) writeExamples(LIBRARY_PAGES, '.');
