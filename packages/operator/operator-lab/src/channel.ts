export { askLab, LAB_CHANNEL_VARIABLE, type LabReply, type LabRequest } from "./channel/ask.js";
