import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { PortProblem } from '../app/hosting.ts';
import { fail, ok, type Result } from '../core/result.ts';

/** Gives the port that it got. Any failure that isn't the port's is thrown. */
export async function listen(
  server: Server,
  options: { readonly host: string; readonly port: number; readonly backlog?: number },
): Promise<Result<number, PortProblem>> {
  try {
    await once(server.listen(options), 'listening');
    return ok((server.address() as AddressInfo).port);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    return fail({ code: code === 'EACCES' ? 'port-denied' : 'port-taken', port: options.port });
  }
}
