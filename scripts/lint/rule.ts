import path from 'node:path';
import type { RuleTester } from 'oxlint/plugins-dev';

export type Rule = Parameters<RuleTester['run']>[1];
type Create = NonNullable<Extract<Rule, { create: unknown }>['create']>;
export type Context = Parameters<Create>[0];
export type Visitor = ReturnType<Create>;
export type Node = Parameters<NonNullable<Visitor[string]>>[0];

/** From the project's root, with forward slashes on every system. */
export const fileOf = ({ cwd, filename }: Context): string =>
  path.relative(cwd, filename).replaceAll(path.sep, '/');
