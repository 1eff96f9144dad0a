// The Streamlit component. It only loads our modules, which the browser then caches one by one.

/** @param {{ data: { symbols: string } }} component */
export default function mount({ data }) {
  import(new URL("web/main.js", document.baseURI).href).then(({ start }) => start(data.symbols));
}
