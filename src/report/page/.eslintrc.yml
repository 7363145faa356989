root: true
extends: eslint:recommended
env: {browser: true, es6: true}
parserOptions: {ecmaVersion: 2018}
rules:
  # The files are one script, and the type checker follows names across them.
  no-undef: off
  no-unused-vars: [error, {vars: local}]
  eqeqeq: error
  max-len: [error, 120]
  prefer-const: error
  no-restricted-properties: [error, {property: innerHTML}, {property: outerHTML}, {property: insertAdjacentHTML}]
