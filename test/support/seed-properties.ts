import fc from 'fast-check';

// Property tests try the same cases on every run, so a failure can be repeated.
fc.configureGlobal({ seed: 437 });
