// What this phone remembers about itself.

/** A browser may refuse storage. Then the phone forgets, and the app still works. */
export const memory = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(`cascadia-${name}`);
    } catch {
      return null;
    }
  },
  /** @param {string} name @param {string | null} value */
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(`cascadia-${name}`);
      else localStorage.setItem(`cascadia-${name}`, value);
    } catch {}
  },
};

/** Plain HTTP has no `crypto.randomUUID`. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const phone = {
  id: memory.get("phone") ?? randomId(),
  key: new URLSearchParams(location.search).get("key") ?? "",
  language: memory.get("language"),
};
memory.set("phone", phone.id);

/** @param {string} code */
export function chooseLanguage(code) {
  phone.language = code;
  memory.set("language", code);
}
