// Requests made up from an OpenAPI document alone.
import fc from 'fast-check';
import { PIXEL } from './accounts.ts';

const FORMATTED = {
  date: ['2020-02-29', '2026-09-01', '2031-12-31', '0001-01-01', '9999-12-31'],
  'date-time': ['2020-01-01T00:00:00Z', '2031-06-30T22:59:00+01:00'],
  email: ['amel@example.org', 'KARIM@soummam.example.org'],
  uri: ['https://example.org/a'],
  money: ['0', '1500.50', '-3', '999999999999999.99'],
  phone: ['0550 00 00 00'],
  hostname: ['example.org'],
  orcid: ['0000-0002-1825-0097'],
  issn: ['2049-3630'],
  doi: ['10.1000/182'],
};
const WORDS = ['Oran', 'أحمد', "l'été 50% _", '=1+1', '<b>x</b>', '{name}', ' ', '', '😀', '\\'];
const ODD = [
  null,
  true,
  -1,
  0,
  1.5,
  2 ** 31,
  1e300,
  '',
  'abc',
  '\0',
  '\ud800',
  '2023-02-30',
  'x'.repeat(3000),
  'constructor',
  [],
  [null],
  [[]],
  [{}],
  {},
  { id: {} },
];
const FILES = [
  ['a.png', PIXEL],
  ['a.csv', 'id;nom\n1;Oran\n;"é'],
  ['a.xlsx', 'PK\x03\x04'],
  ['a.bib', '@article{a, title={T}, author={A, B}, year=2020}'],
  ['', ''],
];

const oneOf = (values) => fc.constantFrom(...values);
const mostly = (usual, rare, weight = 5) =>
  fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });

export function requestMaker({ components }) {
  function resolve(schema) {
    if (schema.$ref) return resolve(components.schemas[schema.$ref.split('/').at(-1)]);
    const { allOf = [], ...own } = schema;
    return [...allOf.map(resolve), own].reduce((whole, part) => ({
      ...whole,
      ...part,
      ...(whole.properties && { properties: { ...whole.properties, ...part.properties } }),
    }));
  }

  /** Values that the schema allows. With `spoil`, some parts of them are anything at all. */
  function valuesOf(given, spoil) {
    const valid = validOf(resolve(given), spoil);
    return spoil ? mostly(valid, oneOf(ODD), 3) : valid;
  }

  function validOf(schema, spoil) {
    if (schema.anyOf) return fc.oneof(...schema.anyOf.map((one) => valuesOf(one, spoil)));
    if (schema.enum) return oneOf(schema.enum);
    if ('const' in schema) return fc.constant(schema.const);
    const [type, nullable] = [schema.type].flat();
    const values = typed(type, schema, spoil);
    return nullable ? mostly(values, fc.constant(null)) : values;
  }

  function typed(type, schema, spoil) {
    const { minimum = -1e9, maximum = 1e9, minItems = 0, maxItems = 3 } = schema;
    const small = fc
      .integer({ min: 1, max: 6 })
      .map((n) => Math.min(Math.max(n, minimum), maximum));
    if (type === 'integer' || type === 'number') return mostly(small, oneOf([minimum, maximum]), 9);
    if (type === 'boolean') return fc.boolean();
    if (type === 'string') return oneOf(FORMATTED[schema.format] ?? schema.examples ?? WORDS);
    if (type === 'array')
      return fc.array(valuesOf(schema.items, spoil), {
        minLength: minItems,
        maxLength: Math.min(maxItems, 3),
      });
    if (!schema.properties) return fc.jsonValue({ maxDepth: 2 });
    const required = [
      ...(schema.required ?? []),
      ...(schema['x-required-any'] ?? []).map(([name]) => name),
    ];
    const optional = Object.keys(schema.properties).filter((name) => name !== 'version');
    const extra = fc.subarray(optional, { maxLength: Math.min(optional.length, 3) });
    return extra.chain((names) =>
      fc.record(
        Object.fromEntries(
          [...required, ...names].map((name) => [name, valuesOf(schema.properties[name], spoil)]),
        ),
        { noNullPrototype: true },
      ),
    );
  }

  function parameterOf({ name, schema, example, description = '' }, spoil) {
    const keys = [...description.matchAll(/`(\w+)`/g)].map(([, key]) => key);
    if (name !== 'filter' || keys.length === 0)
      return valuesOf({ ...schema, ...(example && { examples: [example] }) }, spoil);
    const entry = fc.tuple(
      oneOf(keys),
      mostly(fc.constant(''), oneOf(['_gte', '_lte', '_neq']), 2),
      oneOf([1, [1, 2], '2024-01-01', ...WORDS, ...ODD]),
    );
    return mostly(
      entry.map(([key, suffix, value]) => JSON.stringify({ [key + suffix]: value })),
      fc.constant(example ?? '{}'),
      spoil ? 9 : 1,
    );
  }

  function bodyOf({ content } = {}, spoil) {
    if (!content) return fc.constant(undefined);
    if (content['application/json']) {
      const { schema } = content['application/json'];
      const values = valuesOf(schema, spoil);
      const { examples } = resolve(schema);
      return (examples && !spoil ? fc.oneof(oneOf(examples), values) : values).map((value) =>
        JSON.stringify(value),
      );
    }
    return oneOf(FILES).map(([name, bytes]) => {
      const form = new FormData();
      form.append('file', new Blob([bytes]), name);
      return form;
    });
  }

  /** `{url, body}` for an operation. An `{id}` in its path is mostly one of `ids`. */
  return function requestsFor({ path, parameters: all = [], requestBody }, { ids, spoil }) {
    const parameters = all.filter((parameter) => parameter.in !== 'header');
    const values = parameters.map((parameter) => {
      const own = parameterOf(parameter, spoil);
      if (parameter.name === 'id' && parameter.in === 'path' && ids.length > 0)
        return mostly(oneOf(ids), own, 9);
      return parameter.required ? own : fc.option(own, { nil: undefined, freq: 2 });
    });
    return fc.tuple(bodyOf(requestBody, spoil), ...values).map(([body, ...given]) => {
      const text = (value) =>
        (typeof value === 'object' ? JSON.stringify(value) : String(value)).toWellFormed();
      const query = new URLSearchParams();
      let url = path;
      parameters.forEach(({ name, in: place }, at) => {
        if (place === 'path')
          url = url.replace(
            `{${name}}`,
            encodeURIComponent(text(given[at]).slice(0, 60).toWellFormed() || '-'),
          );
        else if (given[at] !== undefined)
          [given[at]].flat().forEach((value) => query.append(name, text(value)));
      });
      return { url: `${url}?${query}`, body };
    });
  };
}
