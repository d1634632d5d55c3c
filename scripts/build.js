import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, statSync, writeFileSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
const { status } = spawnSync('tsc -p tsconfig.build.json', { shell: true, stdio: 'inherit' });
cpSync('src', 'dist', {
  recursive: true,
  filter: (path) => statSync(path).isDirectory() || /\.(html|css|svg)$/.test(path),
});
chmodSync('dist/cli/main.js', 0o755);
// One text loads faster than a file for each language, and `extract` is spared the price agent's sections.
for (const path of ['dist/language/words/index.js', 'dist/language/words/files.js']) {
  const lines = Object.entries(await import(`../${path}`)).map(
    ([name, value]) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(value))});\n`,
  );
  writeFileSync(path, lines.join(''));
}
process.exitCode = status ?? 1;
