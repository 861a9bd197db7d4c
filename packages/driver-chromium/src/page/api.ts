// All that the driver can call in the page.
import * as aim from './act/aim.ts';
import * as fields from './act/fields.ts';
import * as focus from './act/focus.ts';
import { check, currentDom, isEnabled, lookAfresh } from './act/identity.ts';
import * as motion from './act/motion.ts';
import { findOption, isChoosing, isExpanded, noteOptions, optionsOf } from './act/options.ts';
import * as password from './act/password.ts';
import * as readBack from './act/read-back.ts';
import { planScroll, scrollBy } from './act/scrolling.ts';
import * as typing from './act/typing.ts';
import { send } from './channel.ts';
import { readTable } from './content/table.ts';
import { checkReadable, readText } from './content/text.ts';
import { nodeOf } from './dom/ids.ts';
import { adoptRoot } from './dom/shadow-roots.ts';
import * as drag from './drag/api.ts';
import { runsListeners, sleep, waitForScrollEnd } from './drawing.ts';
import { isMac } from './edit/commands.ts';
import { selectRange, textToSelect } from './edit/select.ts';
import { pasteText } from './edit/whole-text.ts';
import { downloadBegan, forgetAskedDownloads } from './files/asked-downloads.ts';
import {
  answerPicker,
  askingInput,
  cancelChooser,
  endChoosing,
  expectPicker,
  fillInput,
  noteChooser,
} from './files/inputs.ts';
import { linkDownloadsAfter, linkName } from './files/link-downloads.ts';
import { dropOn, routeFiles } from './files/route.ts';
import { clearStagedFiles, stageFile, stagePart } from './files/staging.ts';
import * as gate from './guard/gate.ts';
import { expectTestKey, nextTask, sawTestKey, takeAsked } from './prompts.ts';
import * as hidden from './read/hidden.ts';
import { read } from './read/read.ts';
import { holdSecrets } from './secrets/held.ts';
import * as masks from './secrets/masks.ts';
import { admit } from './secrets/secure.ts';
import { unselectEchoes } from './secrets/unselect.ts';
import { awaitAnswer, beginLateWork, beginWork, settle, unfinishedWork } from './settle.ts';
import { resumeTask, sliced } from './task.ts';

export const API = {
  /** The first call in a document. `forget` says that no action led to it, so its loading is background work. */
  greet(forget: boolean) {
    if (forget) send('forget');
    forgetAskedDownloads();
    return { runsListeners: runsListeners(), sharesParentOrigin: frameElement !== null, isMac: isMac() };
  },
  address: () => location.href,
  contentType: () => document.contentType,
  documentNode: () => [document],
  nodesOf: (ids: number[]) => ids.map(nodeOf),
  viewport() {
    const { scale = 1, offsetLeft = 0, offsetTop = 0 } = visualViewport ?? {};
    return { width: innerWidth, zoom: scale, x: offsetLeft, y: offsetTop };
  },
  /** `acting` says that the action's element is in this document. */
  beginWork(acting: boolean) {
    admit(undefined);
    beginWork(acting ? currentDom() : undefined);
  },
  holdSecrets(secrets: readonly string[]) {
    holdSecrets(secrets);
    lookAfresh();
    unselectEchoes();
  },
  ...password,
  ...{ read, adoptRoot, ...hidden, ...masks },
  ...{ awaitAnswer, beginLateWork, settle, sleep, unfinishedWork, waitForScrollEnd },
  ...{ check, isEnabled, lookAfresh, planScroll, scrollBy, ...aim, ...motion, ...focus, ...gate },
  ...{ ...fields, ...typing, isChoosing, isExpanded, noteOptions, optionsOf, ...readBack },
  ...{ checkReadable, readText, textToSelect, pasteText, resumeTask },
  ...{ downloadBegan, linkName, linkDownloadsAfter },
  ...{ routeFiles, dropOn, fillInput, clearStagedFiles, stageFile, stagePart },
  ...{ noteChooser, askingInput, cancelChooser, expectPicker, answerPicker, endChoosing },
  ...{ expectTestKey, nextTask, sawTestKey, takeAsked },
  ...drag,
  readTable: sliced(readTable),
  selectRange: sliced(selectRange),
  findOption: sliced(findOption),
};

export type PageApi = typeof API;
