/** The source of a script whose `run` has this body. */
export const script = (body) => `export async function run({ context: { program }, input, logger, signal }) {${body}}`;
