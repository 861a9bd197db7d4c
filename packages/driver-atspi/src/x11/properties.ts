import type { Property } from 'x11';
import { type AtomName, type Connection, unlessRejected } from './connection.ts';

const MAX_WORDS = 16_384;

async function read(x: Connection, window: number, name: AtomName): Promise<Property | undefined> {
  const property = await unlessRejected(
    x.ask<Property>((done) => x.client.GetProperty(0, window, x.atoms[name], 0, 0, MAX_WORDS, done)),
  );
  return property?.type ? property : undefined;
}

/** Empty if the property or the window is missing. */
export async function readNumbers(x: Connection, window: number, name: AtomName): Promise<number[]> {
  const property = await read(x, window, name);
  if (property?.format !== 32) return [];
  return Array.from({ length: property.data.length / 4 }, (_, index) => property.data.readUInt32LE(index * 4));
}

export async function readText(x: Connection, window: number, name: AtomName): Promise<string | undefined> {
  const property = await read(x, window, name);
  return property?.data.toString(property.type === x.atoms.UTF8_STRING ? 'utf8' : 'latin1');
}
