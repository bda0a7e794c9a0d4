import { hashOf } from '../../core/hash.ts';
import { nameKey } from '../../core/names.ts';
import type { PlayerName } from '../../core/schemas.ts';

/** What some file system forbids, or hides, or reads as a path or a device; and the escape sign itself. */
const UNSAFE = /[%<>:"/\\|?*]|^\.|^(?=(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(?:\.|$))./gi;

/** A name as a file's name that is safe everywhere, and from which `nameOfFile` gets it back: `a/b` is `a%2Fb`. */
export function fileOfName(name: string): string {
  return name.replace(UNSAFE, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function nameOfFile(file: string): string {
  const decode = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return file.replace(/%([2-7][\dA-F])/g, decode).normalize('NFC');
}

/** The folder of a player's saves: readable where the name allows, and told apart by a hash. */
export function folderOfPlayer(player: PlayerName): string {
  if (player === null) return 'guest';
  const key = nameKey(player);
  const readable = key.replace(/[^a-z\d]/g, '').slice(0, 20) || 'player';
  return `${readable}-${hashOf(key).slice(0, 12)}`;
}
