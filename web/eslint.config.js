import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const missingOnPlainHttp = 'Browsers withhold this on plain HTTP, as on a home network.';

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report', '**/*.gen.ts'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'crypto', property: 'randomUUID', message: missingOnPlainHttp },
        { object: 'crypto', property: 'subtle', message: missingOnPlainHttp },
      ],
    },
  },
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
);
