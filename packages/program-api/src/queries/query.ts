/** Describes elements. Every given field must match. */
export interface ElementQuery {
  role?: string;
  /**
   * The whole label, with Unicode and spaces normalised. If no element has it, a trailing ":", "*" or "…" is ignored.
   * The glyphs of icon fonts may be left out.
   */
  label?: string;
  /**
   * Part of the label, value or context, in any letter case. If no element has it, the pieces of a sentence that markup
   * has split match, and so does an element of the given role that has the text inside it.
   */
  text?: string;
  value?: string;
  focused?: boolean;
  checked?: boolean;
  selected?: boolean;
  enabled?: boolean;
  /** An ancestor. */
  within?: ElementQuery;
  /** A descendant. */
  has?: ElementQuery;
  anyOf?: ElementQuery[];
  /** One of the matches, in reading order, from 0. */
  nth?: number;
}
