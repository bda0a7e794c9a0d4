import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'tsdown';

export const RELEASE = '7e12125';

/** A file of `bench/`, built on the source of the first release instead of today's. It needs the git history. */
export async function onRelease<Module>(file: string): Promise<Module> {
  const root = resolve('.cache', RELEASE);
  mkdirSync(join(root, 'bench'), { recursive: true });
  execFileSync('tar', ['-x', '-C', root], {
    input: execFileSync('git', ['archive', RELEASE, 'src/core', 'src/lawn', 'src/rps'], { maxBuffer: Infinity }),
  });
  copyFileSync(file, join(root, file));
  const outDir = join(root, 'built');
  const deps = { skipNodeModulesBundle: true };
  await build({ config: false, logLevel: 'warn', entry: join(root, file), outDir, dts: false, deps });
  return import(pathToFileURL(join(outDir, `${basename(file, '.ts')}.mjs`)).href);
}

/** The first release's `rpz`, built by its own script. It needs the git history. */
export function releasedCommand(): string {
  const root = resolve('.cache', `${RELEASE}-command`);
  mkdirSync(root, { recursive: true });
  const parts = ['src', 'scripts', 'levels', 'package.json', 'tsconfig.json'];
  execFileSync('tar', ['-x', '-C', root], {
    input: execFileSync('git', ['archive', RELEASE, ...parts], { maxBuffer: Infinity }),
  });
  if (!existsSync(join(root, 'node_modules'))) symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  execFileSync(process.execPath, ['scripts/build.js', 'command'], { cwd: root });
  return join(root, 'dist', 'rpz.cjs');
}
