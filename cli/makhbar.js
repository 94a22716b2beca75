#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import module from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';
import { restartWithSmallHeap } from './smallHeap.js';

restartWithSmallHeap();
register({ tsconfig: false });
// tsx would also rewrite plain JavaScript, which takes a second for our bundle and large libraries.
module.registerHooks?.({
  load: (url, context, next) =>
    /^file:.*\.mjs$/.test(url) || (context.format === 'module' && /^file:.*\.js$/.test(url))
      ? { format: 'module', source: readFileSync(new URL(url), 'utf8'), shortCircuit: true }
      : next(url, context),
});

const { PACKAGE_ROOT, isWorkspace, packageSeenFrom } = await import('./workspace.ts');

// A workspace's code imports its own copy of the cores, so that copy's commands must run it.
const home = (isWorkspace() && packageSeenFrom(process.cwd())) || PACKAGE_ROOT;
await import(pathToFileURL(join(home, 'cli/main.ts')).href);
