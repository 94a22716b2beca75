import { translate } from 'makhbar/model';
import { portalPath } from '../read.ts';
import { absolute } from './html.ts';
import { type Shown, type Subject, addressOf, asText, itemsOf, shownFields } from './values.ts';

/** The record in schema.org's words. */
export function structuredData(subject: Subject): object {
  const { ctx, entity, record } = subject;
  const { schemaOrg, picture } = entity.publication;
  const sources = { ...(picture && { image: picture }), ...schemaOrg?.properties };
  const properties = Object.entries(sources).flatMap(([property, name]) => {
    const values = shownFields(subject, [name])
      .flatMap((shown) => itemsOf(ctx, shown))
      .map((item) => dataOf(subject, item));
    return values.length === 0 ? [] : [[property, values.length === 1 ? values[0] : values]];
  });
  return {
    '@type': schemaOrg?.type ?? 'Thing',
    name: translate(record.display, ctx.language),
    url: absolute(ctx, portalPath(entity, record.id, ctx.language)),
    ...Object.fromEntries(properties),
  };
}

function dataOf(subject: Subject, item: Shown): unknown {
  const { ctx } = subject;
  const { field, value } = item;
  const address = addressOf(subject, item);
  if (field.reference) {
    const type = ctx.app.registry.entity(field.reference.entity).publication?.schemaOrg?.type;
    const name = asText(ctx, item);
    return type || address
      ? { '@type': type ?? 'Thing', name, url: address && absolute(ctx, address) }
      : name;
  }
  if (address && field.kind !== 'email') return field.file ? absolute(ctx, address) : address;
  return ['date', 'instant', 'boolean', 'decimal', 'money'].includes(field.kind)
    ? value
    : asText(ctx, item);
}
