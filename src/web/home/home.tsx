import type { JSX } from 'preact';

export function Home(): JSX.Element {
  return (
    <div class="page">
      <h1>Rock Paper Zombies</h1>
    </div>
  );
}
