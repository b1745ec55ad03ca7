export default {
  roots: ['<rootDir>/tests'],
  testEnvironment: '<rootDir>/tests/setup/environment.js',
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'esnext', experimental: { keepImportAttributes: true } } }] },
  testTimeout: 120_000,
  maxWorkers: 2,
};
