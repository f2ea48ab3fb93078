import { type Diagnostic, diagnosticAt, type SourceFile } from '#source';
import type { Problem } from './symbols.js';
import type { SyntaxNode } from './syntax-node.js';

/** A problem that is not yet tied to a place. */
export type Fault = Omit<Problem, 'file' | 'syntax'>;

const writeByHand = 'write this part by hand in the TypeScript';

export function missingName(name: string): Fault {
  return {
    category: 'missing-api',
    reason: `${name} is declared neither in the migrated scripts nor in playerloop.`,
    remedy: `If it is yours or a package's, migrate its source too. Otherwise ${writeByHand}.`,
  };
}

export function missingMember(type: string, name: string, isApi: boolean): Fault {
  return {
    category: 'missing-api',
    reason: isApi ? `playerloop's ${type} has no ${name}.` : `${type} has no ${name} that can be used here.`,
    remedy: `If it is an extension method, migrate its source too. Otherwise ${writeByHand}.`,
  };
}

export function missingOverload(subject: string, argumentList: string, isApi: boolean): Fault {
  if (!isApi) return invalid(`No overload of ${subject} takes (${argumentList}).`);
  return {
    category: 'missing-api',
    reason: `playerloop has no overload of ${subject} that takes (${argumentList}).`,
    remedy: `Use another overload, or ${writeByHand}.`,
  };
}

export function unsupported(feature: string, remedy: string): Fault {
  return { category: 'unsupported-language', reason: `${feature} cannot be translated.`, remedy };
}

export function unsupportedApi(subject: string, remedy: string): Fault {
  return { category: 'missing-api', reason: `${subject} is not supported.`, remedy };
}

export const unsafeCode = unsupported('Unsafe code', 'Use arrays and indices instead of pointers.');
export const storedIndex = unsupported(
  'A computed value that is used with a stored Index or Range',
  'Put it in a variable first.',
);
export const staticOfInterface = unsupported('A static member of an interface', 'Move it to a class.');
export const externMethod = (name: string) => unsupported(`The extern method ${name}`, 'Write it in TypeScript.');

export function invalid(reason: string): Fault {
  const remedy = `Check that the C# compiles, with the same #if symbols. If it does, ${writeByHand}.`;
  return { category: 'invalid-code', reason, remedy };
}

export function diagnosticOf({ file, syntax, category, reason, remedy }: Problem): Diagnostic {
  const severity = category === 'duplicate-type' ? 'warning' : 'error';
  return diagnosticAt(file, syntax, { severity, code: category, message: reason, remedy });
}

/** Thrown to give up on the statement at hand. It is no `Error`, as a stack trace would only cost time. */
export class Failure {
  constructor(readonly problem: Problem) {}
}

/** The problem behind whatever was thrown while a piece of code was translated. */
export function problemOf(thrown: unknown, file: SourceFile, syntax: SyntaxNode): Problem {
  if (thrown instanceof Failure) return thrown.problem;
  const reason = `The migrator failed on this code (${thrown instanceof Error ? thrown.message : thrown}).`;
  return { category: 'internal', reason, remedy: `Please report it, and ${writeByHand}.`, file, syntax };
}

export const unsignedShift = unsupported('The operator >>> of C# 11', 'Cast to an unsigned type, and use >>.');
