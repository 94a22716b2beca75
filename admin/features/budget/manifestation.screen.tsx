import { defineScreen } from 'makhbar/admin';
import { manifestationModel } from '../../../model/generated/entities/manifestation.ts';
import { budgetTab } from './budgetTab.tsx';

export default defineScreen(manifestationModel, { tabs: budgetTab('manifestation_id') });
