import { join } from 'node:path';
import envPaths from 'env-paths';

const root = process.env.ELENCO_TEST_CACHE ?? envPaths('elenco-tests', { suffix: '' }).cache;

/** Large downloads outlive the checkout, so that a fresh clone does not fetch them again. */
export const cached = (...parts: string[]) => join(root, ...parts);
