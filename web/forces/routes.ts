import type { Row } from "../shell/rows";

export const forceRows: Row[] = [];
