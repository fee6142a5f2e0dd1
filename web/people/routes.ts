import type { Row } from "../shell/rows";

export const peopleRows: Row[] = [];
