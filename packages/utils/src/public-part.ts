/** An address without the parts that often hold a secret. A `data:` address is the page's whole content. */
export function publicPart(url: string): string {
  if (url.startsWith('data:')) return 'data:';
  return url.replace(/[?#].*/s, '').replace(/^([^/]*\/\/)[^/]*@/, '$1');
}
