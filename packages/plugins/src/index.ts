export { renamesAClass } from './class-names.js';
export { compiledText } from './compile.js';
export { internalEntryPoint, isUserModule } from './installation.js';
export { loaderOf } from './node/strip-types.js';
