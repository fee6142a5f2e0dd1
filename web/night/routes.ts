import type { Row } from "../shell/rows";

export const nightRows: Row[] = [];
