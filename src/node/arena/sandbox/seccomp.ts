// System calls that no bot needs, and by which it could hold memory that belongs to no process, or reach the user's keys.

/** Each call's number on x64, and on the processors that use Linux's generic table. */
const REFUSED = {
  mount: [165, 40],
  fsopen: [430, 430],
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  semget: [64, 190],
  msgget: [68, 186],
  io_uring_setup: [425, 425],
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
} as const;

const PROCESSORS: Readonly<Record<string, { readonly audit: number; readonly column: 0 | 1 }>> = {
  x64: { audit: 0xc000003e, column: 0 },
  arm64: { audit: 0xc00000b7, column: 1 },
  riscv64: { audit: 0xc00000f3, column: 1 },
};

const [LOAD, JUMP_IF_EQUAL, JUMP_IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const [CALL_NUMBER, ARCHITECTURE] = [0, 4];
const [ALLOW, NO_SUCH_CALL] = [0x7fff0000, 0x00050026];
/** From here up are x32's numbers for the same calls. */
const OTHER_NUMBERING = 0x40000000;

/** A program in classic BPF, or nothing for a processor whose numbers aren't known. */
export function seccompFilter(): Buffer | undefined {
  const processor = PROCESSORS[process.arch];
  if (!processor) return undefined;
  const refuse = [RETURN, 0, 0, NO_SUCH_CALL] as const;
  const program: readonly (readonly [code: number, skipIfSo: number, skipIfNot: number, value: number])[] = [
    [LOAD, 0, 0, ARCHITECTURE],
    [JUMP_IF_EQUAL, 1, 0, processor.audit],
    refuse,
    [LOAD, 0, 0, CALL_NUMBER],
    [JUMP_IF_AT_LEAST, 0, 1, OTHER_NUMBERING],
    refuse,
    ...Object.values(REFUSED).flatMap((numbers) => [[JUMP_IF_EQUAL, 0, 1, numbers[processor.column]] as const, refuse]),
    [RETURN, 0, 0, ALLOW],
  ];
  const bytes = Buffer.alloc(8 * program.length);
  for (const [index, [code, skipIfSo, skipIfNot, value]] of program.entries()) {
    bytes.writeUInt16LE(code, 8 * index);
    bytes.set([skipIfSo, skipIfNot], 8 * index + 2);
    bytes.writeUInt32LE(value, 8 * index + 4);
  }
  return bytes;
}
