import { closest, distance } from 'fastest-levenshtein';

export interface Fault {
  file: string;
  pointer: string;
  message: string;
  suggestion: string;
}

/** A position in a schema file, to which faults are reported. */
export class Place {
  constructor(
    private readonly faults: Fault[],
    readonly file: string,
    readonly pointer = '',
  ) {}

  at(...steps: (string | number)[]): Place {
    return new Place(this.faults, this.file, [this.pointer, ...steps].join('/'));
  }

  report(message: string, suggestion: string): undefined {
    this.faults.push({ file: this.file, pointer: this.pointer || '/', message, suggestion });
  }

  /** Reports `name` unless it is among `known`, and says whether it is. */
  expect(what: string, name: unknown, known: readonly unknown[]): boolean {
    if (known.includes(name)) return true;
    this.report(`Unknown ${what} ${JSON.stringify(name)}.`, suggest(name, known));
    return false;
  }
}

export class SchemaError extends Error {
  constructor(readonly faults: Fault[]) {
    const lines = faults.map((f) => `${f.file}#${f.pointer}\n  ${f.message} ${f.suggestion}`);
    super([...new Set(lines), 'Nothing was written.'].join('\n'));
  }
}

export function suggest(name: unknown, known: readonly unknown[]): string {
  const names = known.map(String);
  if (names.length === 0) return 'Declare it first.';
  const nearest = closest(String(name), names);
  const isNear = typeof name === 'string' && distance(name, nearest) <= 1 + name.length / 3;
  return isNear ? `Did you mean "${nearest}"?` : `Use one of: ${names.join(', ')}.`;
}
