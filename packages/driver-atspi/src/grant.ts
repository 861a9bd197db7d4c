import { type ActionRequest, type DriverGrant, Echoes } from '@computer-exec/program-api';
import { originOf } from './observe/documents/web.ts';
import { descendants, isPage } from './observe/node.ts';
import type { View, WindowReader } from './observe/window-reader.ts';

/** What the driver knows of the grant under which it is used. */
export class GrantUse {
  readonly #reader: WindowReader;
  #origins: readonly string[] | undefined;

  constructor(reader: WindowReader) {
    this.#reader = reader;
  }

  begin({ hidden, signal }: DriverGrant): void {
    const echoes = new Echoes(hidden);
    const reader = this.#reader;
    reader.echoes = echoes;
    this.#origins = undefined;
    signal.addEventListener('abort', () => {
      if (reader.echoes === echoes) reader.echoes = new Echoes();
    });
  }

  /**
   * A script can take a browser to any address, where a password field could be its own. So a secret is only for the site
   * that was shown before the grant's first action. Call this with the view before each action.
   */
  async bind(request: ActionRequest, { roots }: View): Promise<ActionRequest> {
    const { application } = this.#reader;
    if (!application.isWeb) return request;
    const pages = roots.flatMap((root) => descendants(root)).filter((node) => isPage(node) && !node.page);
    this.#origins ??= (await Promise.all(pages.map((page) => originOf(application, page)))).filter((one) =>
      URL.canParse(one),
    );
    return request.secret ? { ...request, secret: { ...request.secret, origins: this.#origins } } : request;
  }
}
