import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { isLoopback } from '../../app/club/links.ts';

/** Whom a request's rates are counted against. Each proxy adds the address that it was reached from to the header's end. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = proxies > 0 ? String(headers['x-forwarded-for'] ?? '').split(',') : [];
  const forwarded = hops.at(-proxies)?.trim();
  const address = (forwarded || socket.remoteAddress || '').replace(/^::ffff:(?=\d+\.)/i, '');
  return address.includes(':') && isIPv6(address) ? networkOf(address) : address.slice(0, LONGEST_ADDRESS);
}

const LONGEST_ADDRESS = 50;

/** One IPv6 subscriber has a whole /64. */
function networkOf(address: string): string {
  const [start = [], end = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...start, ...Array<string>(8 - start.length - end.length).fill('0'), ...end];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Those of containers, virtual machines and tunnels, which a friend in the room can seldom reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|tap|wg|tailscale|zt)|vEthernet|VirtualBox|VMware/i;

export interface Reach {
  /** From this computer. */
  readonly own: string;
  /** From others, the likeliest first. */
  readonly others: string[];
}

/** The URLs of a server that listens on this host and port. */
export function reachOf(host: string, port: number, interfaces: Interfaces): Reach {
  const urlOf = (name: string): string => `${new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin}/`;
  const own = urlOf(host);
  if (host !== '0.0.0.0' && host !== '::') return { own, others: isLoopback(own) ? [] : [own] };
  const others = Object.entries(interfaces)
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'));
  return { own: urlOf('127.0.0.1'), others: others.map(({ address }) => urlOf(address)) };
}
