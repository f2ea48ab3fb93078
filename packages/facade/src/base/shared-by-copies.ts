/** Put on a prototype, it says that copies of a script share such objects. */
export const sharedByCopies = Symbol('sharedByCopies');
