/** The columns that a terminal gives to a text without colour. */
export function displayWidth(text: string): number;
