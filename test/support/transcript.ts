import { expect } from 'vitest';

/** A conversation with a program, given how to read all that it has shown and how to type a line. */
export function transcript(screen, typeLine) {
  let seen = 0;

  /** Waits for the text to appear after whatever was last waited for. */
  async function sees(text) {
    await expect.poll(() => screen().slice(seen), { interval: 10 }).toContain(text);
    seen = screen().indexOf(text, seen) + text.length;
  }

  return {
    screen,
    sees,
    /** Waits for the prompt, then types a line. */
    async answers(prompt, line) {
      await sees(prompt);
      typeLine(line);
    },
  };
}
