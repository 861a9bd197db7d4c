// What can be told from a script's text without parsing it, which may be half written.

const EXPORTS_RUN =
  /\bexport\s+(?:(?:async\s+)?function[\s*]+run\b|(?:const|let|var)\s+(?:[^;]*?[,{]\s*)?run\s*[:=,}]|\{[^}]*\brun\s*[,}]|\*\s*from\b)|\bexports\s*[.=]/;
const RELATIVE_IMPORT =
  /\b(?:from|import|require)(?:[\s(]|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(['"`])(\.\.?\/[^'"`\n]+)\1/g;
const COMMENT_LINE = /^[ \t]*\/\/(?!.*\*\/).*/gm;

/** If not, it is a helper or no script at all. */
export const exportsRun = (source: string): boolean => EXPORTS_RUN.test(source);

/** The text after `@needs` or `@input` in a comment, up to the next tag or the comment's end. */
export function tagIn(source: string, tag: 'needs' | 'input'): string | undefined {
  const [, text] = new RegExp(`^\\s*(?:/\\*)?\\* @${tag} ([^]*?)(?:\\n\\s*\\* @|\\*/)`, 'm').exec(source) ?? [];
  return text?.replace(/\s*\n\s*\*?\s*/g, ' ').trim();
}

/** The paths from the root of the files that it imports. */
export function importsOf(path: string, source: string): string[] {
  return [...source.replace(COMMENT_LINE, '').matchAll(RELATIVE_IMPORT)].map(([, , specifier = '']) => {
    const parts = path.split('/').slice(0, -1);
    for (const part of specifier.split('/')) {
      if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
      else if (part !== '.') parts.push(part);
    }
    return parts.join('/');
  });
}
