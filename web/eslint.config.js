import js from '@eslint/js';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['eslint.config.js', 'public', 'engine'] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'JSXAttribute[name.name="dangerouslySetInnerHTML"], MemberExpression[property.name=/^(inner|outer|insertAdjacent)HTML$/]',
          message: 'Text from a link or a field must stay text.',
        },
      ],
    },
  },
  // JavaScript has its types in comments, which tsc checks.
  {
    files: ['tests/**', '**/*.js'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
