import { spawn } from 'node:child_process';
import { createConnection, type Socket } from 'node:net';
import { findProgram } from '../launch/programs.ts';

/** Before version 1.48, which Node 22 has, libuv pads an abstract socket's name with zeros, and so misses it. */
const padsAbstractNames = () => process.versions.uv.localeCompare('1.48', 'en', { numeric: true }) < 0;

/** Joins descriptor 3 to an abstract socket, with one process for each direction. Both end when either side closes. */
const RELAY = `
use Socket;
open(my $from, '+<&=', 3) or exit 1;
socket(my $to, AF_UNIX, SOCK_STREAM, 0) or exit 1;
connect($to, pack('S', AF_UNIX) . "\\0$ARGV[0]") or exit 1;
$SIG{PIPE} = 'IGNORE';
($from, $to) = ($to, $from) if fork() // exit 1;
select $to; $| = 1;
while (sysread $from, my $bytes, 65536) { print $bytes or last }
shutdown $_, 2 for $from, $to;
wait;
`;

export class NoRelay extends Error {
  override message =
    'It is on an abstract socket, which this Node reaches only through perl. Use Node 22 or later, or install perl.';
}

function relayTo(name: string): Socket {
  const perl = findProgram('perl', process.env);
  if (!perl) throw new NoRelay();
  // Detached, so that the host still has its bus while it answers a Ctrl-C.
  const relay = spawn(perl, ['-e', RELAY, '--', name], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    env: {},
    detached: true,
  });
  const socket = relay.stdio[3] as Socket;
  relay.on('error', () => socket.destroy()).unref();
  return socket;
}

/** Connects to a D-Bus address such as `unix:path=/run/user/1000/bus` or `unix:abstract=/tmp/dbus-x,guid=…`. */
export function openSocket(address: string): Socket {
  const [, kind, escaped = ''] = /[:,](path|abstract)=([^,]+)/.exec(address) ?? [];
  if (!kind) throw new Error('The address names no socket.');
  const name = decodeURIComponent(escaped);
  if (kind === 'path') return createConnection({ path: name });
  return padsAbstractNames() ? relayTo(name) : createConnection({ path: `\0${name}` });
}
