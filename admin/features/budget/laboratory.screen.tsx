import { defineScreen } from 'makhbar/admin';
import { laboratoryModel } from '../../../model/generated/entities/laboratory.ts';
import { budgetTab } from './budgetTab.tsx';

export default defineScreen(laboratoryModel, { tabs: budgetTab('laboratory_id') });
