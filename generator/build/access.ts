import {
  type EntityModel,
  type EntityStorage,
  type Grants,
  type Label,
  fill,
  ruleTexts,
} from 'makhbar/model';
import type { DeclaredEntity } from '../project.ts';

/** Every action that a role can hold on the entity. */
export function buildActions(
  { schema, declared }: DeclaredEntity,
  model: EntityModel,
): Record<string, Label> {
  const hasPrivate = model.fields.some((field) => field.readRight === 'read_private');
  const steps = model.workflow?.transitions.filter((step) => !step.automatic) ?? [];
  const actions: Record<string, Label> = {
    ...Object.fromEntries(model.operations.map((name) => [name, fill(ruleTexts[name])])),
    ...(hasPrivate && { read_private: fill(ruleTexts.readPrivate) }),
    ...Object.fromEntries(steps.map((step) => [step.name, step.label])),
    ...schema['x-actions'],
  };
  for (const { schema: own, place } of declared) {
    for (const keyword of ['x-read', 'x-write'] as const) {
      if (own[keyword]) place.at(keyword).expect('action', own[keyword], Object.keys(actions));
    }
  }
  return actions;
}

export function buildGrants(
  { schema, place }: DeclaredEntity,
  { actions, scopes }: Pick<EntityStorage, 'actions' | 'scopes'>,
  roles: unknown[] | undefined,
): Grants {
  const grants: Grants = {};
  for (const [role, held] of Object.entries(schema['x-grants'] ?? {})) {
    if (roles) place.at('x-grants', role).expect('role', role, roles);
    grants[role] = Object.fromEntries(
      Object.entries(held).map(([action, at]) => [action, [at].flat()]),
    );
    for (const [action, granted] of Object.entries(grants[role])) {
      const at = place.at('x-grants', role, action);
      at.expect('action', action, Object.keys(actions));
      for (const scope of granted.filter((name) => name !== 'all' && !scopes[name])) {
        at.report(`No path leads to the scope "${scope}".`, `Add "${scope}" to x-scopes.`);
      }
    }
  }
  return grants;
}
