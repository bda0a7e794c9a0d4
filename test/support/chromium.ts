const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
const FEATURES_OFF = [
  // Each new profile would draw Chromium's own toolbar and address list, which is a third of a test's work.
  ...['InitialWebUI', 'PreloadTopChromeWebUI', 'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIReloadButton'],
  // Nor is a second page process kept ready for a profile that lasts one test.
  'SpareRendererForSitePerProcess',
  // The flag replaces Playwright's own, so these are what the tests need of that.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'PaintHolding'],
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
];

/** It leads to loopback. A page there is not a secure context, like a club on a classroom's network. */
export const CLASSROOM_HOST = 'classroom.test';
const CLASSROOM = ['--no-proxy-server', `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`];

export const CHROMIUM_FLAGS = [...QUIET, ...CLASSROOM, `--disable-features=${FEATURES_OFF}`];
