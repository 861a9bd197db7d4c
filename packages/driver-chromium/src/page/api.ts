// All that the driver can call in the page.
import { aim, aimThrough, scrollTo } from './act/aim.ts';
import { assign, chooseOnly, chooseOption, fieldOf, selectContents, spellValue } from './act/fields.ts';
import { focus, hasFocus, takeFocus } from './act/focus.ts';
import { check, currentDom, isEnabled, lookAfresh } from './act/identity.ts';
import { isHovering, noteHover, rest } from './act/motion.ts';
import { isChoosing, noteOptions, optionsOf } from './act/options.ts';
import { markField, readChoice, readToggle, readValue } from './act/read-back.ts';
import { planScroll, scrollBy } from './act/scrolling.ts';
import { send } from './channel.ts';
import { nodeOf } from './dom/ids.ts';
import { adoptRoot } from './dom/shadow-roots.ts';
import { runsListeners, waitForScrollEnd } from './drawing.ts';
import * as gate from './guard/gate.ts';
import * as hidden from './read/hidden.ts';
import { read } from './read/read.ts';
import { masksHeld, watchMasks } from './secrets/masks.ts';
import { awaitAnswer, beginWork, settle, unfinishedWork } from './settle.ts';

export const API = {
  /** The first call in a document. `forget` says that no action led to it, so its loading is background work. */
  greet(forget: boolean) {
    if (forget) send('forget');
    return { runsListeners: runsListeners(), sharesParentOrigin: frameElement !== null };
  },
  address: () => location.href,
  documentNode: () => [document],
  nodesOf: (ids: number[]) => ids.map(nodeOf),
  viewport: () => ({
    width: innerWidth,
    zoom: visualViewport?.scale ?? 1,
    x: visualViewport?.offsetLeft ?? 0,
    y: visualViewport?.offsetTop ?? 0,
  }),
  ...{ read, adoptRoot, ...hidden, watchMasks, masksHeld },
  /** `acting` says that the action's element is in this document. */
  beginWork: (acting: boolean) => beginWork(acting ? currentDom() : undefined),
  ...{ awaitAnswer, settle, unfinishedWork, waitForScrollEnd },
  ...{
    check,
    isEnabled,
    lookAfresh,
    aim,
    aimThrough,
    scrollTo,
    rest,
    noteHover,
    isHovering,
    planScroll,
    scrollBy,
    focus,
    hasFocus,
    takeFocus,
    ...gate,
  },
  ...{ fieldOf, selectContents, spellValue, assign, chooseOnly, chooseOption, noteOptions, optionsOf, isChoosing },
  ...{ markField, readValue, readToggle, readChoice },
};

export type PageApi = typeof API;
