# No route names these, but an army's `list` may be one of the first two, and the last is an index.
../build/openapi.json:
  no-unused-components:
    - "#/components/schemas/PlainList"
    - "#/components/schemas/RosterList"
    - "#/components/schemas/EventDetails"
