import type { ComponentChildren, JSX } from 'preact';
import { route, takeDetour } from '../shell/router.ts';
import { addressOf, viewOf } from './address.ts';

interface ProfileLinkProps {
  readonly name: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function ProfileLink({ name, ...attributes }: ProfileLinkProps): JSX.Element {
  const address = addressOf({ ...viewOf(route.value), player: name });
  const open = (event: MouseEvent & { readonly currentTarget: HTMLElement }): void => {
    // The dialog gives the focus back to where it was, and Safari doesn't focus a link that is clicked.
    event.currentTarget.focus({ preventScroll: true });
    takeDetour(event, address);
  };
  return <a {...attributes} href={address} onClick={open} />;
}
