// The last thing on every page. It tells the courier which version of the page has arrived, and
// lets it run the whole script, which a restarted server needs before it heeds a fragment.

export default function ({ data, setStateValue }) {
  const wake = () => setStateValue("post", Date.now());
  withCourier((courier) => Object.assign(courier, { shown: data.version, wake }));
}
