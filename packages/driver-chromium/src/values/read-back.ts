import type { Subject } from '../input/last-check.ts';
import { isSecret } from '../observe/secrets.ts';
import type { Handle } from '../tab/isolated-world.ts';

/**
 * The field, or its replacement, once the page has answered. Undefined if it has gone, or has become secure. `typed`
 * says that the last input was text or a key.
 */
export async function readBack(
  { world, node }: Subject,
  typed = false,
): Promise<{ field: Handle; value: string } | undefined> {
  await (typed ? world.call('restAfterInput') : world.call('waitForScrollEnd', 1));
  const read = async (field: Handle | undefined) => {
    if (!field) return undefined;
    const [value, secrecy] = await world.callAll(['readValue', field], ['secrecyOf', field]);
    return value === undefined ? undefined : { field, value, secure: isSecret(secrecy) };
  };
  const found = (await read(node)) ?? (await read(await world.find('replacementOf', node)));
  return found?.secure ? undefined : found;
}
