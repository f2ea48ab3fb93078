/**
 * Compiled scripts hold copies of the engine's code. A module that replaces one of its members, as a test's mock does,
 * clears this flag, and from then on every function runs as it was written.
 */
export const copies = { areCurrent: true };
