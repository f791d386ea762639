import { app } from 'electron';
import { join } from '../shared/paths.ts';
import { RecentPacks } from './files/recent-packs.ts';
import { RecoveryStore } from './files/recovery.ts';
import { ReportStore } from './files/report-store.ts';

const folder = app.getPath('userData');

export const backupRoot = join(folder, 'backups');
export const recentPacks = new RecentPacks(join(folder, 'recent-packs.json'));
export const recoveryStore = new RecoveryStore(join(folder, 'recovery'));
export const reportStore = new ReportStore(folder);
