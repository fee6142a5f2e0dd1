// Run from the top of the project, which the patterns here are relative to.
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

const NEWER_THAN_NODE_18 = [
  "[property.name=/^(to(Sorted|Reversed|Spliced|WellFormed)|groupBy|fromAsync|withResolvers)$/]",
  "[callee.property.name='with'][arguments.length=2]",
  "[object.type='MetaProperty'][property.name=/^(dirname|filename)$/]",
  "[imported.name=/^(crc32|globSync|styleText)$/]",
];

export default typescript.config(
  {
    files: ["**/*.{js,mjs}"],
    extends: [js.configs.recommended],
    languageOptions: { globals: globals.node },
    rules: {
      "no-restricted-syntax": [
        "error",
        ...NEWER_THAN_NODE_18.map((selector) => ({ selector, message: "Debian 12 has Node 18." })),
      ],
    },
  },
  {
    // These also hold functions that run in the page.
    files: [
      "tests/web/**/*.js",
      "tests/support/{browser,page_watch}.js",
      "tests/bench/load/pan.js",
    ],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["web/**/*.{ts,tsx}"],
    extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
    plugins: { "react-hooks": hooks },
    languageOptions: {
      parserOptions: { project: "web/tsconfig.json", tsconfigRootDir: process.cwd() },
    },
    rules: {
      ...hooks.configs.recommended.rules,
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "[name='dangerouslySetInnerHTML'], [property.name='innerHTML']",
          message: "Users' text stays text.",
        },
      ],
    },
  },
  {
    files: ["web/**/*.html"],
    extends: [html.configs["flat/recommended"]],
    rules: {
      // Prettier lays the file out.
      "@html-eslint/attrs-newline": "off",
      "@html-eslint/indent": "off",
      "@html-eslint/no-extra-spacing-attrs": "off",
      "@html-eslint/no-extra-spacing-tags": "off",
      "@html-eslint/require-closing-tags": ["error", { selfClosing: "always" }],
    },
  },
);
