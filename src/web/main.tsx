import '@fontsource-variable/fredoka/index.css';
import './ui/tokens.css';
import './ui/layout.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';
import { greetLastPlayer } from './shell/player.ts';

render(<App />, document.body);
void greetLastPlayer();
