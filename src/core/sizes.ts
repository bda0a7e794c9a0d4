/** Whether a file, as bytes or as text, is larger than `most` bytes. */
export function isLargerThan(source: string | Uint8Array, most: number): boolean {
  return source.length > most || (typeof source === 'string' && new TextEncoder().encode(source).length > most);
}

/**
 * Whether a JSON text holds more than `most` values, told without building them: a few megabytes of brackets take
 * gigabytes once parsed.
 */
export function hasMoreValuesThan(json: string, most: number): boolean {
  let values = 0;
  let isInString = false;
  for (let index = 0; index < json.length && values <= most; index++) {
    const sign = json[index];
    if (sign === '"') isInString = !isInString;
    else if (sign === '\\') index++;
    else if (!isInString && (sign === ',' || sign === '[' || sign === '{')) values++;
  }
  return values > most;
}
