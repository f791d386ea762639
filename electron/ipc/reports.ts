import type { reportRequests } from '../../ipc/reports.ts';
import { reportStore } from '../user-data.ts';
import type { Handlers } from './handlers.ts';

export const reportHandlers: Handlers<typeof reportRequests> = {
  findReports: (lists) => Promise.all(lists.map((keys) => reportStore.findFirst(keys))),
  keepReport: ({ key, report }) => reportStore.keep(key, report),
};
