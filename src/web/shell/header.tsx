import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NamedPlayer } from '../../app/records.ts';
import { shownName } from '../../core/names.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { toast } from '../ui/notices.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { newlyNamed } from './player.ts';
import { href, route } from './router.ts';
import { isDark, language, muted, playerName, toggleTheme } from './settings.ts';
import { shellWords } from './words.ts';

function switchLanguage(): void {
  language.value = language.value === 'en' ? 'it' : 'en';
}

function toggleMute(): void {
  muted.value = !muted.value;
}

export function Header(): JSX.Element {
  const [dialog, setDialog] = useState<JSX.Element>();
  const words = shellWords.value;
  const name = shownName(playerName.value || null, words.guest);
  // The dialog brings the words for every problem with it, which the first screen has no use for.
  const switchPlayer = (): Promise<void> =>
    import('./player-dialog.tsx').then(
      ({ PlayerDialog }) => setDialog(<PlayerDialog onClose={() => setDialog(undefined)} />),
      () => toast(words.broken, 'problem'),
    );
  return (
    <header class="header">
      {route.value.screen !== '' && (
        <a class="button header-home" href={href()}>
          <Icon name="home" />
          <span>{words.home}</span>
        </a>
      )}
      <Button class="header-player" icon="player" aria-label={words.playingAs(name)} onClick={switchPlayer}>
        <bdi>{name}</bdi>
      </Button>
      <Button
        class="button-icon"
        title={words.otherLanguage.name}
        aria-label={words.otherLanguage.name}
        onClick={switchLanguage}
      >
        {words.otherLanguage.short}
      </Button>
      <IconButton
        icon={isDark.value ? 'sun' : 'moon'}
        label={isDark.value ? words.lightTheme : words.darkTheme}
        onClick={toggleTheme}
      />
      <IconButton
        icon={muted.value ? 'muted' : 'sound'}
        label={muted.value ? words.unmute : words.mute}
        onClick={toggleMute}
      />
      {dialog ?? (newlyNamed.value && <LazyGuestOffer key={newlyNamed.value} player={newlyNamed.value} />)}
    </header>
  );
}

function LazyGuestOffer({ player }: { readonly player: NamedPlayer }): JSX.Element | undefined {
  const loaded = useLoaded(() => import('./guest-offer.tsx').catch(() => undefined), []);
  const close = (): void => {
    newlyNamed.value = undefined;
  };
  return loaded && <loaded.GuestOffer player={player} onClose={close} />;
}
