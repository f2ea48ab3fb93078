import type { Expression } from './expressions.js';
import type { Node } from './node.js';
import type { TypeSyntax } from './types.js';

export interface FromClause extends Node<'FromClause'> {
  type?: TypeSyntax;
  name: string;
  source: Expression;
}

export interface LetClause extends Node<'LetClause'> {
  name: string;
  value: Expression;
}

export interface WhereClause extends Node<'WhereClause'> {
  condition: Expression;
}

/** `join T name in source on left equals right into group` */
export interface JoinClause extends Node<'JoinClause'> {
  type?: TypeSyntax;
  name: string;
  source: Expression;
  left: Expression;
  right: Expression;
  into?: string;
}

export interface OrderByClause extends Node<'OrderByClause'> {
  orderings: { key: Expression; descending: boolean }[];
}

export interface SelectClause extends Node<'SelectClause'> {
  value: Expression;
}

export interface GroupClause extends Node<'GroupClause'> {
  value: Expression;
  key: Expression;
}

/** Follows a `select` or `group`, and carries the query on with one new variable. */
export interface IntoClause extends Node<'IntoClause'> {
  name: string;
}

export type QueryClause =
  FromClause | LetClause | WhereClause | JoinClause | OrderByClause | SelectClause | GroupClause | IntoClause;

/** The first clause is a `from`, and the last a `select` or `group`. */
export interface Query extends Node<'Query'> {
  clauses: QueryClause[];
}
