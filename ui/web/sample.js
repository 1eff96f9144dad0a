// Goes through the courier, which shows progress while the four photos are read.

export default component(() => [button(() => send({ type: "sample" }), {}, "Try a sample game")]);
