import type { FeatureFile } from '../features.ts';
import type { Files } from '../files.ts';
import type { Entity, Project } from '../project.ts';
import { camelCase, literal, pascalCase, sourceFile, unionOf } from './source.ts';

/** One declaration per entity, from which the core makes routes, and the application's index. */
export function emitApi({ entities, menu }: Project, files: FeatureFile[]): Files {
  const features = files.filter(({ file }) => file === 'index.ts');
  const listed = features.map(
    ({ identifier, feature, overrides }) =>
      `{ ...${identifier}, name: '${feature}'${overrides ? ', overrides: true' : ''} }`,
  );
  const names = entities.map(({ model }) => model.name);
  return {
    ...Object.fromEntries(
      entities.map((entity) => [
        `api/generated/entities/${entity.model.name}.ts`,
        entityFile(entity),
      ]),
    ),
    'api/generated/entities/index.ts': sourceFile(
      names.map((name) => `export { ${camelCase(name)}Entity } from './${name}.ts';`),
    ),
    'api/generated/menu.ts': sourceFile(
      "import type { MenuEntry } from 'makhbar/model';",
      `export const menu: MenuEntry[] = ${literal(menu)};`,
    ),
    'api/generated/index.ts': sourceFile(
      [
        "import type { Blueprint } from 'makhbar/api';",
        "import { site } from '../../model/generated/site.ts';",
        ...features.map(
          (one) => `import ${one.identifier} from '${one.specifierFrom('api/generated')}';`,
        ),
        "import * as entities from './entities/index.ts';",
        "import { menu } from './menu.ts';",
      ],
      `export const blueprint: Blueprint = { site, entities: Object.values(entities), features: [${listed.join(', ')}], menu };`,
    ),
  };
}

function entityFile({ model, schema, storage }: Entity): string {
  const name = camelCase(model.name);
  const catalogue = storage.catalogue && schema['x-catalogue']?.name;
  const rows = `${camelCase(catalogue ?? '')}Catalogue`;
  const transitions = model.workflow?.transitions ?? [];
  const record = `${pascalCase(model.name)}Record`;
  const types = model.workflow
    ? [
        record,
        unionOf(transitions.map((step) => step.name)),
        unionOf(transitions.flatMap((step) => step.guards)),
      ]
    : [record];
  return sourceFile(
    [
      "import { defineEntity } from 'makhbar/api';",
      ...(catalogue
        ? [`import { ${rows} } from '../../../model/generated/catalogues/${catalogue}.ts';`]
        : []),
      `import { type ${record}, ${name}Model } from '../../../model/generated/entities/${model.name}.ts';`,
    ],
    `export const ${name}Entity = defineEntity<${types.join(', ')}>(${name}Model, ${literal(storage, new Map(catalogue ? [[storage.catalogue?.rows, rows]] : []))});`,
  );
}
