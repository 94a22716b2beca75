import { defineScreen } from 'makhbar/admin';
import { projectModel } from '../../../model/generated/entities/project.ts';
import { budgetTab } from './budgetTab.tsx';

export default defineScreen(projectModel, { tabs: budgetTab('project_id') });
