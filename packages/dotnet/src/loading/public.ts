export { adoptException, toException, untranslated } from './failures.js';
export { lateBase, linkBases } from './late-base.js';
export { ensureInitialized, GenericStatics, onFirstUse } from './statics.js';
