import fc from 'fast-check';

// Property tests are repeatable. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) });
