// The tests drive real programs. Where one is missing this installs it, or fails saying what to install.
import { spawnSync } from 'node:child_process';
import { findChromium, findProgram } from './find-program.js';

const NEEDED = [
  { name: 'Chrome or Chromium', debianPackage: 'chromium', find: findChromium },
  { name: 'tmux', debianPackage: 'tmux', find: () => findProgram('tmux') },
  { name: 'Python 3', debianPackage: 'python3', find: () => findProgram('python3', 'python') },
  { name: 'a Java JDK', debianPackage: 'default-jdk-headless', find: () => findProgram('javac') },
];

const missing = () => NEEDED.filter(({ find }) => !find());

function aptGet(...args) {
  const [program, ...rest] = [...(process.getuid?.() === 0 ? [] : ['sudo', '-n']), 'apt-get', ...args];
  spawnSync(program, rest, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

if (missing().length > 0 && findProgram('apt-get')) {
  aptGet('update', '-qq');
  aptGet('install', '-y', '-qq', '--no-install-recommends', ...missing().map(({ debianPackage }) => debianPackage));
}

if (missing().length > 0) {
  const names = missing().map(({ name }) => name);
  console.error(`The tests need ${names.join(', ')}. Install what is missing and run them again.`);
  process.exit(1);
}
