// Names that no other game or tab has.

/** Not crypto.randomUUID(), which a page lacks unless it came by HTTPS. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
