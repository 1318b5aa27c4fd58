// Emscripten puts this inside its loader, where it hides the global of the same name. Node 18 has
// no such global, and the library wants chance only for a new seed, which is no secret.
var crypto = {
  getRandomValues(bytes) {
    bytes.set(bytes.map(() => Math.random() * 256));
    return bytes;
  },
};
