import type { SchemaBuilder } from '../schema-builder';

export async function up(schema: SchemaBuilder): Promise<void> {
  await schema.addColumn('employments', 'payroll_code text');
  await schema.index('employments', ['payroll_code'], { unique: true });
}
