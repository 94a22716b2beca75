import { defineScreen } from 'makhbar/admin';
import { projectModel } from '../../../model/generated/entities/project.ts';
import { scoreTab } from './tab.tsx';

export default defineScreen(projectModel, { tabs: [scoreTab('projects')] });
