#!/usr/bin/env node
// Plain JavaScript: npm builds nothing when it skips scripts, so this may run with no dist/ beside it.
import { existsSync } from 'node:fs';
import { enableCompileCache } from 'node:module';

// Not in the shared temporary folder, where another user could plant code. A read-only install does without it.
enableCompileCache(`${import.meta.dirname}/../../.compile-cache`);

if (!existsSync(`${import.meta.dirname}/../../dist/app/cli/main.js`)) await import('../build/build-on-first-run.js');
await import('../../dist/app/cli/main.js');
