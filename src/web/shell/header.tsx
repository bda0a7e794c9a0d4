import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NamedPlayer } from '../../app/records.ts';
import { shownName } from '../../core/names.ts';
import { LANGUAGE_NAMES, LANGUAGES, languageOf } from '../../i18n/language.ts';
import { Button, IconButton, LinkButton } from '../ui/button.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { fetchPart, MissingDialog } from './parts.tsx';
import { newlyNamed } from './player.ts';
import { href, route } from './router.ts';
import { isDark, language, muted, playerName, toggleTheme } from './settings.ts';
import { fetchWords, shellWords, withWords } from './words.ts';

// The dialog brings the words for every problem with it, which the first screen has no use for.
const loadPlayerDialog = async () => (await import('./player-dialog.tsx')).PlayerDialog;

function toggleMute(): void {
  muted.value = !muted.value;
}

export function Header(): JSX.Element {
  const [dialog, setDialog] = useState<JSX.Element>();
  const words = shellWords.value;
  const name = shownName(playerName.value || null, words.guest);
  const close = (): void => setDialog(undefined);
  const switchPlayer = async (): Promise<void> => {
    const PlayerDialog = await fetchPart(loadPlayerDialog);
    setDialog(PlayerDialog ? <PlayerDialog onClose={close} /> : <MissingDialog onClose={close} />);
  };
  const switchLanguage = (code: string): void => {
    language.value = languageOf([code]);
    fetchWords().catch(() => setDialog(<MissingDialog onClose={close} />));
  };
  return (
    <header class="header">
      {route.value.screen !== '' && (
        <LinkButton class="header-home" icon="home" href={href()}>
          <span>{words.home}</span>
        </LinkButton>
      )}
      <Button class="header-player" icon="player" aria-label={words.playingAs(name)} onClick={switchPlayer}>
        <bdi>{name}</bdi>
      </Button>
      <span class="button button-icon header-language" title={words.language}>
        <span aria-hidden="true">{language.value.toUpperCase()}</span>
        <select
          aria-label={words.language}
          value={language.value}
          onChange={(event) => switchLanguage(event.currentTarget.value)}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGE_NAMES[code]}
            </option>
          ))}
        </select>
      </span>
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
  const loaded = useLoaded(() => withWords(import('./guest-offer.tsx')).catch(() => undefined), []);
  const close = (): void => {
    newlyNamed.value = undefined;
  };
  return loaded && <loaded.GuestOffer player={player} onClose={close} />;
}
