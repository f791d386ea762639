export const exchangeRequests = {};

export type ExchangeEvents = Record<never, never>;
