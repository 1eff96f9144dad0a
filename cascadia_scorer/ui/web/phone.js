// What this phone remembers about itself.

/** Several sites may share one origin, and so one storage. A host can set its own apart. */
export const storageName = document.documentElement.dataset.storage ?? "cascadia";

export const memory = keptIn(() => localStorage);
/** It outlasts a reload, and a tab that the browser discarded. */
export const tabMemory = keptIn(() => sessionStorage);

/** A browser may refuse storage. Then it forgets, and the app works. @param {() => Storage} where */
function keptIn(where) {
  return {
    /** @param {string} name */
    get(name) {
      try {
        return where().getItem(`${storageName}-${name}`);
      } catch {
        return null;
      }
    },
    /** @param {string} name @param {string | null} value */
    set(name, value) {
      try {
        if (value === null) where().removeItem(`${storageName}-${name}`);
        else where().setItem(`${storageName}-${name}`, value);
      } catch {}
    },
  };
}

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
