import type { EntityModel, Values } from 'makhbar/model';

export function listPath(resource: string, filter: Values, sort?: EntityModel['sort']): string {
  return `/${resource}${listSearch(filter, sort)}`;
}

export function listSearch(filter: Values, sort?: EntityModel['sort']): string {
  const order = sort && { sort: sort.field, order: sort.order };
  return `?${new URLSearchParams({ filter: JSON.stringify(filter), ...order })}`;
}

export function createPath(resource: string, preset?: Values): string {
  return `/${resource}/create${preset ? `?${new URLSearchParams({ source: JSON.stringify(preset) })}` : ''}`;
}
