import { IdSchema, LabelSchema, Type } from 'makhbar/api';

export { nameOf } from 'makhbar/api';

/** A record, by its name. */
export const namedRecord = { id: IdSchema, display: LabelSchema };

/** Records of one entity, of which a reply may hold only the first. */
export const recordGroup = { resource: Type.String(), label: LabelSchema, total: Type.Integer() };
