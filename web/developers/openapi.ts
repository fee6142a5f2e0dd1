// As much of OpenAPI as the server's own document uses.

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: (string | null)[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

export interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  description?: string;
  /** It stands for a family of parameters, such as `column.*`. */
  explode?: boolean;
  schema: Schema;
}

interface Content {
  content?: Record<string, { schema: Schema } | undefined>;
}

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  summary: string;
  description: string;
  tags: string[];
  security: unknown[];
  parameters: Parameter[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

export interface Document {
  info: { description: string };
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Omit<Operation, "method" | "path">>>;
  components: { schemas: Record<string, Schema> };
}

export function operationsOf(document: Document): Operation[] {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
    })),
  );
}

export function schemaOf(holder?: Content): Schema | undefined {
  return holder?.content?.["application/json"]?.schema;
}

/** The schema itself, where this one only refers to it. */
export function resolve(document: Document, schema: Schema): Schema {
  const name = (schema.allOf?.[0] ?? schema.anyOf?.[0] ?? schema).$ref?.split("/").pop();
  return (name && document.components.schemas[name]) || schema;
}

const typeOf = (schema: Schema): string => [schema.type ?? "object"].flat()[0] ?? "";

export function describeType(schema: Schema): string {
  if (schema.enum) return schema.enum.filter(Boolean).join(" | ");
  if (schema.items) return schema.maxItems ? `list of up to ${schema.maxItems}` : "list";
  if (schema.maximum) return `${typeOf(schema)}, ${schema.minimum ?? 0} to ${schema.maximum}`;
  if (schema.maxLength) return `string, up to ${schema.maxLength}`;
  return schema.format ?? typeOf(schema);
}

/** A body with the required fields, to be filled in. */
export function skeletonOf(document: Document, reference: Schema): unknown {
  const schema = resolve(document, reference);
  const { items, properties = {}, required = [] } = schema;
  if (items) return Array.from({ length: schema.minItems ?? 0 }, () => skeletonOf(document, items));
  if (typeOf(schema) === "object")
    return Object.fromEntries(
      required.map((name) => [name, skeletonOf(document, properties[name] ?? {})]),
    );
  return schema.enum?.[0] ?? schema.minimum ?? (typeOf(schema) === "boolean" ? false : "");
}
