export { send } from "./sender.js";
