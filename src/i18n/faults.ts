import type { Fault } from '../rps/arena/bout.ts';
import { type Messages, say } from './format.ts';

/** A bot's fault as a club reports it. A later club may know of one that has no words here. */
export function faultText(faults: Messages<Fault>, fault: { readonly code: string }): string {
  return Object.hasOwn(faults, fault.code) ? say(faults, fault as Fault) : fault.code;
}
