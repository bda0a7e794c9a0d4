import { type DestinationStream, type Logger, pino } from 'pino';

/** A database's error also carries the values that it refused, and its client, with the password. */
function err(error: unknown): object {
  if (!(error instanceof Error))
    return { message: String((error as { message?: unknown } | undefined)?.message ?? error) };
  return { message: error.message, code: 'code' in error ? error.code : undefined, stack: error.stack };
}

/** JSON lines. At a terminal there are only warnings, so that the links stay in sight. `asked` is RPZ_LOG. */
export function openLog(stream: DestinationStream & { readonly isTTY?: boolean }, asked = ''): Logger {
  const level = ['debug', 'info', 'warn', 'error', 'silent'].find((each) => each === asked.toLowerCase());
  return pino(
    {
      level: level ?? (stream.isTTY ? 'warn' : 'info'),
      serializers: { err },
      formatters: { level: (level) => ({ level }) },
    },
    stream,
  );
}
