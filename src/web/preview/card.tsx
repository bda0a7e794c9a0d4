// The picture that a chat shows beside a link to the site. scripts/draw-preview.js photographs it; the site holds only that.
import '@fontsource-variable/fredoka/index.css';
import '../ui/tokens.css';
import '../home/hero.css';
import './card.css';
import { render } from 'preact';
import { Hero } from '../home/hero.tsx';

render(<Hero tagline="A few moves. One idea. Can you stop them?" />, document.body);
