// A PostgreSQL of its own for a test run or a benchmark: in a scratch folder, on loopback, with no password.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram } from './find-program.js';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

/** The folder of its programs. */
export function findPostgres() {
  const onPath = findProgram('initdb');
  if (onPath) return dirname(realpathSync(onPath));
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  return versions.map((version) => join(DEBIAN, version, 'bin')).find((folder) => existsSync(join(folder, 'initdb')));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** It refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** `settings` are those of postgresql.conf. */
export async function startPostgres(settings = {}) {
  const programs = findPostgres();
  const folder = mkdtempSync(join(tmpdir(), 'rpz-postgres-'));
  const user = { ...unprivileged(), cwd: folder };
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid);
  const data = join(folder, 'data');
  execFileSync(
    join(programs, 'initdb'),
    ['-D', data, '-U', 'rpz', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'],
    user,
  );

  const port = await freePort();
  const all = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', lc_messages: 'C', ...settings };
  const args = ['-D', data, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])];
  let server = null;

  function start() {
    server = spawn(join(programs, 'postgres'), args, { ...user, stdio: ['ignore', 'ignore', 'pipe'] });
    let said = '';
    return new Promise((resolve, reject) => {
      server.on('exit', () => reject(new Error(`PostgreSQL did not start:\n${said}`)));
      server.stderr.on('data', (text) => {
        said = (said + text).slice(-2_000);
        if (said.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** At once, with no checkpoint, so that the next start must recover from the log. */
  async function crash() {
    if (server.exitCode === null && server.kill('SIGQUIT')) await once(server, 'exit');
  }

  // Also when a benchmark dies of an error.
  process.on('exit', () => server.kill('SIGQUIT'));
  await start();
  return {
    url: `postgres://rpz@127.0.0.1:${port}/postgres`,
    pid: () => server.pid,
    start,
    crash,
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
