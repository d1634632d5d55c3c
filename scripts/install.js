// Lets `npm start` and `npm test` work on a fresh clone: installs when the lock file has changed, then builds.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';

const installedLock = 'node_modules/.installed-lock.json';

function npm(command) {
  // Standard output is kept for results.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(installedLock) || !readFileSync(installedLock).equals(readFileSync('package-lock.json'))) {
  npm('ci --include=dev --ignore-scripts');
  copyFileSync('package-lock.json', installedLock);
}
npm('run --silent build');
