// Turns an expression's text into the tree that `evaluate` works out, checking its names and types.
import { type ASTNode, ParseError, parse } from '@marcbachmann/cel-js';
import {
  ACTOR,
  type Expression,
  type Field,
  type LoopName,
  type OperatorName,
} from 'makhbar/model';
import { type Place, suggest } from '../faults.ts';
import {
  ExpressionFault,
  type SimpleType,
  type Type,
  type Typed,
  fits,
  inWords,
  typeOf,
} from './expressionTypes.ts';

export interface Vocabulary {
  /** Of two fields with one name, the first is meant. */
  fields: Field[];
  /** It runs on the server alone, which knows the computed fields and who is acting. */
  onServer?: boolean;
}

interface Scope extends Vocabulary {
  /** The items that the enclosing loops have named. */
  items: Map<string, Type>;
  read: Set<Field>;
}

const LOOPS = ['all', 'exists', 'filter', 'map'];
const FUNCTIONS = new Map<string, { takes: SimpleType[]; gives: SimpleType }>([
  ['date', { takes: ['instant'], gives: 'date' }],
  ['year', { takes: ['date'], gives: 'number' }],
  ['days', { takes: ['date', 'date'], gives: 'number' }],
  ['addDays', { takes: ['date', 'number'], gives: 'date' }],
]);
const WORDS = new Map<string, Typed>([
  ['today', { tree: ['today'], type: { name: 'date' } }],
  ['now', { tree: ['now'], type: { name: 'instant' } }],
  ['me', { tree: ['number', ['name', ACTOR]], type: { name: 'number' } }],
]);
const ZERO: Expression = ['number', ['value', 0]];

/** A condition or, `into` a field, a value for it. It gives the fields that it reads, in order. */
export function compileExpression(
  text: string,
  vocabulary: Vocabulary,
  place: Place,
  into?: Field,
): { tree: Expression; read: Field[] } | undefined {
  const scope: Scope = { ...vocabulary, items: new Map(), read: new Set() };
  try {
    const { ast } = parse(text);
    const whole = into ? compile(ast, scope) : expect(ast, scope, 'boolean');
    if (into && whole.type.name !== 'null')
      requireAlike(text, { tree: ['name', into.name], type: typeOf(into) }, whole);
    return { tree: whole.tree, read: [...scope.read] };
  } catch (error) {
    if (error instanceof ExpressionFault) return place.report(error.message, error.suggestion);
    if (!(error instanceof ParseError)) throw error;
    return place.report(
      `${error.summary}, at character ${(error.range?.start ?? 0) + 1} of ${JSON.stringify(text)}.`,
      /\s(and|or)\s/i.test(text)
        ? 'Write && for "and", and || for "or".'
        : `Write it like: kind == 'grant' && (amount > 0 || note != null)`,
    );
  }
}

function compile(node: ASTNode, scope: Scope): Typed {
  switch (node.op) {
    case 'value':
      return literal(node);
    case 'id':
      return named(node.args, scope);
    case '.':
      return column(node.args[0], node.args[1], scope);
    case 'list': {
      const items = node.args.map((item) => compile(item, scope));
      items.forEach((item) => requireAlike(sourceOf(node), items[0] ?? item, item));
      return {
        tree: ['list', ...items.map(({ tree }) => tree)],
        type: { name: 'list', item: items[0]?.type ?? { name: 'null' } },
        written: items.every(({ written }) => written)
          ? items.flatMap(({ written = [] }) => written)
          : undefined,
      };
    }
    case 'call':
      return call(node.args[0], node.args[1], scope);
    case 'rcall': {
      const [name, receiver, operands] = node.args;
      return LOOPS.includes(name)
        ? loop(name as LoopName, receiver, operands, scope)
        : call(name, [receiver, ...operands], scope);
    }
    case '!_':
      return apply('!', 'boolean', expect(node.args, scope, 'boolean'));
    case '-_': {
      const { tree, written } = expect(node.args, scope, 'number');
      const negated = written?.map((value) => -Number(value));
      return { tree: ['-', ZERO, tree], type: { name: 'number' }, written: negated };
    }
    case '&&':
    case '||':
      return apply(node.op, 'boolean', ...node.args.map((side) => expect(side, scope, 'boolean')));
    case '+':
    case '-':
    case '*':
    case '/':
    case '%':
      return apply(node.op, 'number', ...node.args.map((side) => expect(side, scope, 'number')));
    case '<':
    case '<=':
    case '>':
    case '>=': {
      const [left, right] = node.args.map((side) => compile(side, scope)) as [Typed, Typed];
      requireAlike(sourceOf(node), left, right, true);
      return apply(node.op, 'boolean', left, right);
    }
    case '==':
      return equality(node, node.args, scope);
    case '!=':
      return apply('!', 'boolean', equality(node, node.args, scope));
    case 'in': {
      const [value, list] = [compile(node.args[0], scope), expect(node.args[1], scope, 'list')];
      requireAlike(sourceOf(node), value, { ...list, type: itemOf(list.type) });
      if (!list.written) return apply('in', 'boolean', value, list);
      const choices = list.tree.slice(1) as Expression[];
      return { tree: ['is', value.tree, ...choices], type: { name: 'boolean' } };
    }
    case '?:': {
      const fact = expect(node.args[0], scope, 'boolean');
      const [then, otherwise] = [compile(node.args[1], scope), compile(node.args[2], scope)];
      const given = [then, otherwise].filter(({ type }) => type.name !== 'null');
      given.forEach((one) => requireAlike(sourceOf(node), given[0] ?? one, one));
      return {
        tree: ['?:', fact.tree, then.tree, otherwise.tree],
        type: (given.find(({ written }) => !written) ?? given[0] ?? then).type,
      };
    }
    default:
      throw unsupported(node);
  }
}

function literal(node: ASTNode & { op: 'value' }): Typed {
  const value = typeof node.args === 'bigint' ? Number(node.args) : node.args;
  const written = [value];
  if (value === null) return { tree: ['value', null], type: { name: 'null' }, written };
  if (typeof value === 'boolean')
    return { tree: ['value', value], type: { name: 'boolean' }, written };
  if (typeof value === 'string') return { tree: ['value', value], type: { name: 'text' }, written };
  if (typeof value !== 'number') throw unsupported(node);
  // The parser's float may have lost the last digits of an amount.
  const digits = /\d[\w.+-]*/.exec(sourceOf(node))?.[0] ?? '';
  const exact = /^\d+(\.\d+)?$/.test(digits) && digits !== String(value) ? digits : value;
  return { tree: ['number', ['value', exact]], type: { name: 'number' }, written };
}

function named(name: string, scope: Scope): Typed {
  const item = scope.items.get(name);
  if (item) return { tree: ['name', name], type: item };
  const words = [...WORDS.keys()].filter((word) => scope.onServer || word !== 'me');
  const isField = scope.fields.some((field) => [field.name, field.pair].includes(name));
  if (!isField && words.includes(name)) return WORDS.get(name) as Typed;
  const found = findIn(scope.fields, name, [...words, ...scope.items.keys()]);
  if (found[0].computed && !scope.onServer) {
    throw new ExpressionFault(
      `"${name}" is computed only once the record is stored.`,
      'Work it out here, as in sum(lines.amount), or use it in a guard.',
    );
  }
  found.forEach((field) => scope.read.add(field));
  return valueOf(found, (field) => ['name', field.name]);
}

/** A cell of a row or, of a list, that cell of each row. */
function column(owner: ASTNode, name: string, scope: Scope): Typed {
  const { tree, type } = compile(owner, scope);
  const row = itemOf(type);
  if (row.name !== 'row') {
    throw new ExpressionFault(
      `"${sourceOf(owner)}" has no columns.`,
      'An expression reads its own record. For another record’s field, add a computed field and check it in a guard.',
    );
  }
  const cell = valueOf(findIn(row.fields, name), (field) => ['column', tree, field.name]);
  if (type.name === 'row') return cell;
  if (cell.tree[0] === 'either')
    throw new ExpressionFault(`"${name}" has two halves.`, `Use ${name}_fr or ${name}_ar.`);
  return { tree: cell.tree, type: { name: 'list', item: cell.type } };
}

/** The field of that name, or the halves of the pair. */
function findIn(fields: Field[], name: string, others: string[] = []): [Field, ...Field[]] {
  const own = fields.find((field) => field.name === name);
  const [first, ...rest] = own ? [own] : fields.filter(({ pair }) => pair === name).slice(0, 2);
  if (first) return [first, ...rest];
  const known = [...new Set([...fields.map((field) => field.pair ?? field.name), ...others])];
  throw new ExpressionFault(`Unknown field "${name}".`, suggest(name, known));
}

function valueOf([field, half]: [Field, ...Field[]], read: (field: Field) => Expression): Typed {
  const type = typeOf(field);
  if (half) return { tree: ['either', read(field), read(half)], type };
  if (type.name === 'boolean') return { tree: ['ticked', read(field)], type };
  return { tree: itemOf(type).name === 'number' ? ['number', read(field)] : read(field), type };
}

function call(name: string, operands: ASTNode[], scope: Scope): Typed {
  if (name === 'sum') {
    const terms = operands.map((operand) => {
      const term = compile(operand, scope);
      if (itemOf(term.type).name === 'number') return term;
      throw new ExpressionFault(`"${sourceOf(operand)}" cannot be added up.`, 'Give it numbers.');
    });
    return apply('sum', 'number', ...terms);
  }
  if (WORDS.has(name))
    throw new ExpressionFault(`"${name}" is no function.`, `Write ${name}, without brackets.`);
  const signature = FUNCTIONS.get(name);
  if (!signature && name !== 'size') {
    const hint = suggest(name, ['sum', 'size', ...FUNCTIONS.keys(), ...LOOPS]);
    throw new ExpressionFault(
      `Unknown function "${name}".`,
      name === 'has' ? 'Write: field != null' : hint,
    );
  }
  const wanted: Type['name'][][] = signature?.takes.map((type) => [type]) ?? [['list', 'text']];
  if (operands.length !== wanted.length) {
    const list = wanted.map((types) => inWords(...types)).join(', then ');
    throw new ExpressionFault(`${name}() has ${operands.length} arguments.`, `Give it ${list}.`);
  }
  const given = operands.map((operand, at) => expect(operand, scope, ...(wanted[at] ?? [])));
  return apply(name as OperatorName, signature?.gives ?? 'number', ...given);
}

function loop(name: LoopName, owner: ASTNode, [item, body, more]: ASTNode[], scope: Scope): Typed {
  if (item?.op !== 'id' || !body || more) {
    throw new ExpressionFault(
      `${name}() takes a name and an expression.`,
      `Write it like: lines.${name}(line, line.amount > 0)`,
    );
  }
  const list = expect(owner, scope, 'list');
  const inner = { ...scope, items: new Map(scope.items).set(item.args, itemOf(list.type)) };
  const result = name === 'map' ? compile(body, inner) : expect(body, inner, 'boolean');
  const types: Record<LoopName, Type> = {
    all: { name: 'boolean' },
    exists: { name: 'boolean' },
    filter: list.type,
    map: { name: 'list', item: result.type },
  };
  return { tree: [name, list.tree, item.args, result.tree], type: types[name] };
}

function equality(node: ASTNode, sides: ASTNode[], scope: Scope): Typed {
  const [left, right] = sides.map((side) => compile(side, scope)) as [Typed, Typed];
  const [value, other] = left.written ? [right, left] : [left, right];
  if (other.type.name === 'null' || other.written?.[0] === '') {
    // Elsewhere, an unanswered yes-or-no field counts as no.
    const tree = value.tree[0] === 'ticked' ? (value.tree[1] as Expression) : value.tree;
    return { tree: ['empty', tree], type: { name: 'boolean' } };
  }
  requireAlike(sourceOf(node), value, other);
  return apply(other.written ? 'is' : '==', 'boolean', value, other);
}

/** Two parts must be of one simple type. A written choice must exist, unless it is only a bound. */
function requireAlike(source: string, a: Typed, b: Typed, isBound = false): void {
  const isSimple = !['list', 'row', 'file'].includes(a.type.name);
  if (!isSimple || !(fits(b, a.type.name) || fits(a, b.type.name))) {
    throw new ExpressionFault(
      `"${source}" sets ${inWords(b.type.name)} against ${inWords(a.type.name)}.`,
      `Use two numbers, texts, dates such as '2027-01-31', or instants. date() gives an instant’s day.`,
    );
  }
  const known = 'choices' in a.type && !isBound && a.type.choices?.values.map(({ value }) => value);
  const stray = known && b.written?.find((value) => !known.some((choice) => choice === value));
  if (known && stray !== undefined)
    throw new ExpressionFault(`Unknown choice ${JSON.stringify(stray)}.`, suggest(stray, known));
}

function expect(node: ASTNode, scope: Scope, ...wanted: Type['name'][]): Typed {
  const typed = compile(node, scope);
  if (wanted.some((name) => fits(typed, name))) return typed;
  const source = sourceOf(node);
  throw new ExpressionFault(
    `"${source}" is ${inWords(typed.type.name)}.`,
    wanted[0] === 'boolean'
      ? `Compare it, as in: ${source} != null`
      : `Use ${inWords(...wanted)} here.`,
  );
}

function apply(operator: OperatorName, gives: SimpleType, ...operands: Typed[]): Typed {
  return { tree: [operator, ...operands.map(({ tree }) => tree)], type: { name: gives } };
}

function itemOf(type: Type): Type {
  return type.name === 'list' ? type.item : type;
}

function sourceOf({ input, start, end }: ASTNode): string {
  return input.slice(start, end);
}

function unsupported(node: ASTNode): ExpressionFault {
  return new ExpressionFault(
    `"${sourceOf(node)}" is not part of the language of rules.`,
    'See docs/rules.md for what is.',
  );
}
