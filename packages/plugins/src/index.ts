export { renamesAClass } from './class-names.js';
export { compiledText } from './compile.js';
export { isUserModule } from './installation.js';
export { isolationHeaders } from './isolation.js';
export { codeTestFor } from './job-modules.js';
export { tsconfigOf } from './node/tsconfig.js';
