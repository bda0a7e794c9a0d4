import { expect, test } from 'vitest';
import { expectAccessible, openServed, SCREEN_SIZES } from '../support/browser.ts';

test('Endless scores a run, tells of a new best, and shows it among the levels', async () => {
  const { page } = await openServed('#/levels', { viewport: SCREEN_SIZES.phone });
  const result = page.getByRole('dialog', { name: 'Endless picnic' });
  const lastAsLongAsItDoes = async () => {
    await page.locator('.hud-turn').waitFor();
    while (await page.locator('.action-wait[aria-disabled="false"]').count()) await page.keyboard.press('w');
    return Number(/\d+/.exec(await result.getByText(/^You survived/).textContent()));
  };
  await page.getByRole('textbox', { name: 'Another seed' }).fill('picnic');
  await page.keyboard.press('Enter');
  const idle = await lastAsLongAsItDoes();

  await result.getByRole('button', { name: 'Play again' }).click();
  await page.getByText('Turn 0', { exact: true }).waitFor();
  await page.getByRole('progressbar', { name: `Your best: ${idle}` }).waitFor({ state: 'attached' });
  await page.keyboard.press('4');
  for (const lane of [1, 2]) await page.getByLabel(`Column 0, lane ${lane}`).press('Enter');
  const defended = await lastAsLongAsItDoes();
  expect(defended).toBeGreaterThan(idle);
  await result.getByText('A new personal best!').waitFor();
  await expectAccessible(page);

  await result.getByRole('link', { name: 'Levels' }).click();
  await page.getByText(`Your best: ${defended} turns, on seed picnic.`).waitFor();
});
