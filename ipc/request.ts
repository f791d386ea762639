import { z } from 'zod';

export const bytesSchema = z.instanceof<new () => Uint8Array>(Uint8Array);

/** A call from the editor to the main process. The gateway checks each payload against `input`. */
export interface Request<Input extends z.ZodType = z.ZodType, Result = unknown> {
  input: Input;
  /** Never set: it only carries the type. */
  result?: Result;
}

export type Requests = Record<string, Request>;

/** `request(z.string()).returns<Uint8Array>()` */
export function request<Input extends z.ZodType>(input: Input): { returns<Result = void>(): Request<Input, Result> } {
  return { returns: () => ({ input }) };
}

export type ResultOf<R> = R extends Request<z.ZodType, infer Result> ? Result : never;
