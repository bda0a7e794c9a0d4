import type { JSX } from 'preact';
import { bringGuestAlong, guestHoldings } from '../../app/guest.ts';
import type { NamedPlayer } from '../../app/records.ts';
import { orProblem } from '../../app/store.ts';
import { keeping } from '../store/open.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/notices.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { attemptWords, describeProblem, nameOf } from '../words.ts';
import { noteGains } from './player.ts';
import { route } from './router.ts';

interface OfferProps {
  /** Who the guest has turned out to be. */
  readonly player: NamedPlayer;
  readonly onClose: () => void;
}

/** Shows nothing if the guest has nothing. */
export function GuestOffer({ player, onClose }: OfferProps): JSX.Element | null {
  const holdings = useLoaded(() => guestHoldings(keeping, route.peek().path[0]), []);
  if (!holdings) return null;

  const words = attemptWords.value;
  const bring = async (): Promise<void> => {
    onClose();
    const brought = await orProblem(() => bringGuestAlong(keeping.store, player));
    if (brought.ok) toast(words.brought(nameOf(player)));
    else toast(describeProblem(brought.error), 'problem');
    noteGains();
  };
  return (
    <Dialog title={words.askToBring(nameOf(player))} onClose={onClose}>
      <p>{words.guestHas(holdings)}</p>
      <div class="row row-end">
        <Button onClick={onClose}>{words.page.leave}</Button>
        <Button tone="primary" onClick={() => void bring()}>
          {words.page.bring}
        </Button>
      </div>
    </Dialog>
  );
}
