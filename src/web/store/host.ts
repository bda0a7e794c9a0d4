/** The folder that the page is served from. */
export const SITE = new URL('.', location.href);

/** Whether `rpz web` serves this page, rather than a static host. The host says so: it is never guessed. */
export const HAS_SERVER = document.querySelector('meta[name="rpz-store"]')?.getAttribute('content') === 'server';

/** Whether a club serves it. Solo play is then kept in the browser, as on a static host. */
export const IS_CLUB = document.querySelector('meta[name="rpz-club"]') !== null;
