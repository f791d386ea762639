import type { exchangeRequests } from '../../shared/desktop/exchange.ts';
import type { Handlers } from './handlers.ts';

export const exchangeHandlers: Handlers<typeof exchangeRequests> = {};
