import '@fontsource-variable/fredoka/index.css';
import './ui/tokens.css';
import './ui/layout.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';

render(<App />, document.body);
