#!/usr/bin/env node
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
const { PACKAGE_ROOT, isWorkspace, packageSeenFrom } = await import('./workspace.ts');

// A workspace's code imports its own copy of the cores, so that copy's commands must run it.
const home = (isWorkspace() && packageSeenFrom(process.cwd())) || PACKAGE_ROOT;
await import(pathToFileURL(join(home, 'cli/main.ts')).href);
