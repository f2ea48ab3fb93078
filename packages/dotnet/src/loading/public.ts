export { adoptException, initializeField, type MissingBase, toException, untranslated } from './failures.js';
export { lateBase, linkBases } from './late-base.js';
export { orLogged, resetStaticsOf, runLoadHook } from './start-up.js';
export { ensureInitialized, GenericStatics, onFirstUse, TypeInitializationException } from './statics.js';
