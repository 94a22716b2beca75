import { defineHooks, invalidField } from 'makhbar/api';
import { today } from 'makhbar/model';
import {
  expertContractEntity,
  scopusRecordEntity,
  searcherEntity,
} from '../../generated/entities/index.ts';
import { indexNames } from './nameIndex.ts';
import { texts } from './texts.ts';

export const searcherHooks = defineHooks(searcherEntity, {
  beforeWrite({ values, before }) {
    const isNewBirthday = values.birthday && values.birthday !== before?.birthday;
    if (isNewBirthday && String(values.birthday) > today())
      throw invalidField('birthday', texts.inFuture);
  },
  async afterWrite({ ctx, record, changed }) {
    if (changed.some((name) => /^(last|first)name_/.test(name))) await indexNames(ctx.db, [record]);
  },
});

export const contractHooks = defineHooks(expertContractEntity, {
  affectsAccess: true,
  beforeWrite({ ctx, values: { dt_end }, before }) {
    if (!before && !ctx.system && dt_end && dt_end <= today())
      throw invalidField('dt_end', texts.alreadyOver);
  },
});

export const scopusHooks = defineHooks(scopusRecordEntity, {
  beforeWrite({ ctx, values }) {
    const { index_h, nbr_publication } = values;
    if (Number(index_h) > Number(nbr_publication ?? Infinity))
      throw invalidField('index_h', texts.indexTooHigh);
    values.recorded_at ??= new Date().toISOString();
    values.recorded_by ??= ctx.user.name || null;
  },
});
