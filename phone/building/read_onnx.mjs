// node read_onnx.mjs FILE: prints an ONNX file's graph as JSON, with its bytes in base 64.

import { readFileSync } from "node:fs";
import proto from "onnx-proto";

const { onnx } = proto;
const { graph } = onnx.ModelProto.decode(readFileSync(process.argv[2]));
const options = { longs: Number, enums: String, bytes: String, arrays: true };
process.stdout.write(JSON.stringify(onnx.GraphProto.toObject(graph, options)));
