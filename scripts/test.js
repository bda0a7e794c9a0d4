// Runs the named projects of vitest.config.ts, with the programs that they need. What follows the names goes to vitest.
import { spawnSync } from 'node:child_process';
import { install, PROGRAMS } from './system-programs.js';

const [names, ...rest] = process.argv.slice(2);
const projects = names.split(',');

const findMissing = () =>
  PROGRAMS.filter((program) => program.projects.some((name) => projects.includes(name)) && !program.find());
const inProjects = (chosen) => chosen.map((name) => `--project=${name}`);
const vitest = (...args) =>
  spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', ...args], { stdio: 'inherit' }).status ?? 1;

if (findMissing().length > 0) await install(findMissing());
const missing = findMissing();
if (missing.length > 0 && process.env.CI) {
  console.error(`In CI no test is left out, and these are missing: ${missing.map(({ name }) => name).join(', ')}.`);
  process.exit(1);
}

const runnable = projects.filter((name) => !missing.some(({ tag, projects }) => !tag && projects.includes(name)));
const withoutTags = missing.flatMap(({ tag }) => (tag ? `--tagsFilter=!${tag}` : []));
if (runnable.length > 0) process.exitCode = vitest('run', ...inProjects(runnable), ...withoutTags, ...rest);

for (const { name, projects, tag } of missing) {
  console.log(`\nLeft out, because they need ${name}:`);
  vitest('list', ...inProjects(projects), tag ? `--tagsFilter=${tag}` : '--filesOnly');
}
