import '@fontsource-variable/fredoka/index.css';
import './ui/tokens.css';
import './ui/layout.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { greetLastPlayer } from './shell/player.ts';
import { fetchWords, withWords } from './shell/words.ts';
import { IS_CLUB } from './store/host.ts';
import { ignoreStrayTaps } from './ui/stray-taps.ts';

// public/too-old.js has run by now, and has shown this if the browser lacks something.
const tooOld = document.getElementById('too-old');
if (tooOld?.hidden) {
  tooOld.remove();
  ignoreStrayTaps();
  // Every form is the page's own business.
  addEventListener('submit', (event) => event.preventDefault());
  void fetchWords().then(() => {
    render(<App />, document.body);
    void greetLastPlayer();
    if (IS_CLUB) void withWords(import('./club/companion.ts')).then(({ accompany }) => accompany());
  });
}
