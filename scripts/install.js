// Installs the dependencies when they are missing, or older than the lock file.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing the dependencies…');
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
}
