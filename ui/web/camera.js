// The two ways to bring a photo.

export default component(({ label, origin, replacing }) => {
  const pick = (source) => () => withCourier((courier) => courier.pick(source, { origin, replacing }));
  return [
    el(
      "div",
      { class: replacing ? "row even" : "root first" },
      button(pick("camera"), { class: !replacing && "primary" }, label),
      button(pick("gallery"), {}, replacing ? "Replace from gallery" : "Choose from gallery"),
    ),
  ];
});
