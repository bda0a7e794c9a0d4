/** The folder that the page is served from. */
export const SITE = new URL('.', location.href);

/** Whether `rpz web` serves this page, rather than a static host. The host says so: it is never guessed. */
export const HAS_SERVER = document.querySelector('meta[name="rpz-store"]')?.getAttribute('content') === 'server';
