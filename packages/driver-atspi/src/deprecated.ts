// The confirmation dialog, which programs may still import from this package.
import * as confirmers from '@computer-exec/confirmers';

/** @deprecated Import it from `@computer-exec/confirmers`. */
export const CONFIRMATION_TITLE = confirmers.CONFIRMATION_TITLE;
/** @deprecated Import it from `@computer-exec/confirmers`. */
export const canShowDialog = confirmers.canShowDialog;
/** @deprecated Import it from `@computer-exec/confirmers`. */
export const createDialogConfirmer = confirmers.createDialogConfirmer;
