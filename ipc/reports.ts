import { z } from 'zod';
import type { Report } from '../shared/puzzles/analysis.ts';
import { request } from './request.ts';

const key = z.string().max(200);
const report = z.custom<Report>((value) => typeof value === 'object' && value !== null && 'verdict' in value);

/** The cache of analysis reports. */
export const reportRequests = {
  /** For each list of keys, the first report that is kept, with the index of its key. */
  findReports: request(z.array(z.array(key))).returns<({ index: number; report: Report } | null)[]>(),
  keepReport: request(z.object({ key, report })).returns(),
};
