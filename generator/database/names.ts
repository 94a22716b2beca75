import { createHash } from 'node:crypto';

const MAX_NAME_BYTES = 63;

/** PostgreSQL cuts long names silently; a digest keeps them distinct and stable. */
export function objectName(table: string, columns: string[], suffix: string): string {
  const name = `${table}:${columns.join(',')}:${suffix}`;
  if (name.length <= MAX_NAME_BYTES) return name;
  return `${name.slice(0, MAX_NAME_BYTES - 9)}:${digest(name)}`;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

export function fitsAsTable(name: string): boolean {
  return `${name}:pk`.length <= MAX_NAME_BYTES;
}
