/** The UTC date, so that everyone has the same puzzle at the same moment. */
export function today(): string {
  return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
}
