import { defineHooks } from 'makhbar/api';
import { fill } from 'makhbar/model';
import { journalEditionEntity } from '../../generated/entities/index.ts';
import { texts } from './texts.ts';

export const editionHooks = defineHooks(journalEditionEntity, {
  consequences: {
    delete: ({ record }) => (record.nbr_journals ? [fill(texts.articlesChange)] : []),
  },
});
