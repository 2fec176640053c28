// It is run from the repository's root, so that it covers the playground too.
import typescript from "typescript-eslint";

export default [
  { ignores: ["engines/web/dist", "engines/web/src/generated"] },
  ...typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "no-nested-ternary": "error",
    },
  },
  { files: ["**/*.js"], ...typescript.configs.disableTypeChecked },
];
