# No route names these two, but an army's `list` may be either.
../build/openapi.json:
  no-unused-components:
    - "#/components/schemas/PlainList"
    - "#/components/schemas/RosterList"
