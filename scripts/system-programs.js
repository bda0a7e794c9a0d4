// The real programs that the tests drive, and how to get those that are missing.
import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { findChromium, findFirefox, findProgram } from './find-program.js';
import { findPostgres } from './postgres.js';

/** `projects` are those that use it: all their tests, or only those with `tag`. */
export const PROGRAMS = [
  { name: 'Chrome or Chromium', packages: ['chromium'], find: findChromium, projects: ['page', 'browsers'] },
  { name: 'tmux', packages: ['tmux'], find: () => findProgram('tmux'), projects: ['tty'] },
  {
    name: 'Python 3',
    packages: ['python3'],
    find: () => findProgram('python3', 'python'),
    projects: ['cli'],
    tag: 'python',
  },
  {
    name: 'a Java JDK',
    packages: ['default-jdk-headless'],
    find: () => findProgram('javac'),
    projects: ['cli'],
    tag: 'java',
  },
  { name: 'PostgreSQL', packages: ['postgresql'], find: findPostgres, projects: ['postgres'] },
  {
    name: 'bubblewrap',
    packages: ['bubblewrap'],
    // Elsewhere there is no sandbox, and its tests skip themselves.
    find: () => process.platform !== 'linux' || findProgram('bwrap'),
    projects: ['cli', 'postgres'],
    tag: 'bubblewrap',
  },
  {
    name: 'Firefox',
    packages: ['firefox-esr'],
    find: findFirefox,
    projects: ['browsers'],
    tag: 'firefox',
  },
  {
    name: 'WebKit',
    packages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    find: () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findProgram(name)),
    projects: ['browsers'],
    tag: 'webkit',
  },
];

/** Says what it will install, and asks first if a person is there. */
export async function install(programs) {
  if (!findProgram('apt-get')) return;
  const packages = programs.flatMap((program) => program.packages);
  const isAttended = process.stdin.isTTY && !process.env.CI;
  console.error(`The tests will install these system packages with apt-get: ${packages.join(' ')}`);
  if (isAttended && !(await agrees('Install them? [y/N] '))) return;

  const sudo = process.getuid() === 0 ? [] : ['sudo', ...(isAttended ? [] : ['-n'])];
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    const [program, ...rest] = [...sudo, 'apt-get', '-qq', ...args];
    spawnSync(program, rest, { stdio: ['inherit', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
}

async function agrees(question) {
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await reader.question(question);
  reader.close();
  return /^y/i.test(answer.trim());
}
