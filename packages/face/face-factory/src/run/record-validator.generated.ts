// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

export const isRunRecord: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"CoalFace run record","oneOf":[{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"started"},"install":{"type":"string"},"sequence":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["v","at","type","install"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"planned"},"plan":{"type":"object","properties":{"job":{"type":"object","properties":{"$schema":{"type":"string"},"task":{"type":"string","minLength":1,"description":"What to do at each spot."},"find":{"description":"Makes one spot for each matching line.","type":"object","properties":{"text":{"description":"Literal text within one line.","type":"string","minLength":1},"regex":{"description":"A JavaScript regular expression, tried on each line.","type":"string","minLength":1},"word":{"description":"Match whole words only.","type":"boolean"},"globs":{"description":"Search only these paths. A leading ! leaves paths out.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"replace":{"description":"Replace each match of find with this, without any worker.","type":"string"},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]},"file":{"type":"string","minLength":1,"description":"From the project's root. Without lines it may be a new file."},"startLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"note":{"description":"For this spot's worker.","type":"string"},"after":{"description":"Spots that must be done first.","type":"array","items":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]}}},"required":["file"],"additionalProperties":false}},"reach":{"description":"How many lines either side of a spot may be edited. Default 3.","anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"string","const":"file"}]},"digest":{"description":"What every worker needs to know.","type":"string"},"invariants":{"description":"Rules for each edited spot's new text.","type":"array","items":{"type":"object","properties":{"rule":{"type":"string","minLength":1},"mustMatch":{"type":"string","minLength":1},"mustNotMatch":{"type":"string","minLength":1}},"required":["rule"],"additionalProperties":false}},"gate":{"description":"A command that must exit 0 after the edits, or they are rolled back.","type":"string","minLength":1},"check":{"description":"A quick command for each edited {file}, or for all {files}, before the gate.","type":"string","minLength":1},"format":{"description":"A formatter, run before check and gate. Its changes roll back too.","type":"string","minLength":1},"lcov":{"description":"A coverage file, read after the gate to name untested edits.","type":"string","minLength":1},"shape":{"type":"string","enum":["flat","chain","invariant","holistic","solo"]},"allowShrink":{"description":"Accept a rewrite that drops much of a file.","type":"boolean"},"allOrNothing":{"description":"Apply nothing unless every spot is edited or skipped.","type":"boolean"}},"required":["task"],"additionalProperties":false,"title":"CoalFace job"},"labels":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"files":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"blob":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]}},"required":["file","blob"]}},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"file":{"type":"string"},"startLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"whole":{"type":"boolean"},"repair":{"description":"Its lines count in the file as the levels before its own left it.","type":"boolean"},"note":{"type":"string"},"after":{"type":"array","items":{"type":"string"}},"context":{"type":"array","items":{"type":"string"}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["id","file","startLine","endLine"]}},"context":{"description":"Files that workers read and do not edit.","type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"text":{"type":"string"},"role":{"type":"string","enum":["rules","job","spot"]}},"required":["file","text","role"]}},"searched":{"type":"integer","minimum":0,"maximum":9007199254740991},"unread":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}},"excluded":{"type":"array","items":{"type":"string"}},"units":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"spots":{"type":"array","items":{"type":"string"}},"level":{"type":"integer","minimum":0,"maximum":9007199254740991},"after":{"type":"array","items":{"type":"string"}},"tier":{"type":"string","enum":["main","worker"]},"inputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"outputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"sample":{"type":"boolean"}},"required":["id","spots","level","after","tier","inputTokens","outputTokens"]}},"width":{"type":"integer","minimum":0,"maximum":9007199254740991},"pricing":{"type":"object","properties":{"main":{"type":"object","properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cacheRead":{"type":"number","minimum":0},"cacheWrite":{"type":"number","minimum":0}},"required":["input","output"]},"worker":{"type":"object","properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cacheRead":{"type":"number","minimum":0},"cacheWrite":{"type":"number","minimum":0}},"required":["input","output"]}}},"estimate":{"type":"object","properties":{"soloUsd":{"type":"number","minimum":0},"swarmUsd":{"type":"number","minimum":0},"narrowedFrom":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"scout":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["job","labels","files","spots","searched","unread","excluded","units","width","pricing","estimate"]}},"required":["v","at","type","plan"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"allowed"},"maxCostUsd":{"type":"number","minimum":0},"gateStartsRed":{"type":"boolean"},"repairs":{"type":"integer","minimum":0,"maximum":9007199254740991},"pastSample":{"type":"boolean"}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"ordered"},"unit":{"type":"string"}},"required":["v","at","type","unit"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"spawned"},"unit":{"type":"string"},"tree":{"type":"object","properties":{"tag":{"type":"string","minLength":8},"leader":{"type":"object","properties":{"pid":{"type":"integer","minimum":0,"maximum":9007199254740991},"boot":{"type":"string"},"started":{"type":"string"},"namespace":{"type":"string"}},"required":["pid","boot"]}},"required":["tag","leader"]}},"required":["v","at","type","tree"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"replaced"},"verdicts":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"spot":{"type":"string"},"kind":{"type":"string","const":"edit"},"edits":{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["spot","kind","edits"]},{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"},"kind":{"type":"string","enum":["skip","finding","reject","flag","quarantine","blocked"]}},"required":["spot","reason","kind"]}]}},"doubled":{"type":"object","properties":{"count":{"type":"integer","minimum":0,"maximum":9007199254740991},"first":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["file","line"]}}},"required":["count","first"]}},"required":["v","at","type","verdicts"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"returned"},"unit":{"type":"string"},"verdicts":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"spot":{"type":"string"},"kind":{"type":"string","const":"edit"},"edits":{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["spot","kind","edits"]},{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"},"kind":{"type":"string","enum":["skip","finding","reject","flag","quarantine","blocked"]}},"required":["spot","reason","kind"]}]}},"friction":{"type":"string"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","verdicts","spend"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"lost"},"unit":{"type":"string"},"reason":{"type":"string"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","reason","spend"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"requeued"},"unit":{"type":"string"},"throttled":{"type":"boolean"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","throttled"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"stopped"},"stop":{"type":"object","properties":{"cause":{"type":"string","enum":["usage-limit","rate-limit","unavailable","budget","interrupted","gate-red","too-costly","outage","sample"]},"detail":{"type":"string"},"resetsAt":{"type":"number"},"neededUsd":{"type":"number","minimum":0},"restUsd":{"description":"After a sample: what the other files should cost.","type":"number","minimum":0}},"required":["cause"]}},"required":["v","at","type","stop"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"gate"},"when":{"type":"string","enum":["before","after","restored","trial"]},"result":{"type":"object","properties":{"command":{"type":"string"},"status":{"type":"string","enum":["green","red","timeout","no-worse"]},"exitCode":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"output":{"type":"string"},"whole":{"description":"All that it printed. Kept only for a run without the edits.","anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}]}},"required":["command","status","exitCode","output"]}},"required":["v","at","type","when","result"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"applying"},"gate":{"type":"string"},"check":{"type":"string"},"format":{"type":"string"},"except":{"type":"array","items":{"type":"string"}},"excepted":{"description":"The files that those globs left out.","type":"array","items":{"type":"string"}},"partial":{"type":"boolean"},"trial":{"description":"Part of a search for the guilty files, and always undone.","type":"boolean"},"head":{"description":"The commit that was checked out.","type":"string"},"writes":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"before":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]},"after":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]},"of":{"description":"The file that was moved here. Empty for one that only the formatter changed.","type":"string"},"mode":{"description":"For a file that is moved or deleted.","type":"integer","minimum":0,"maximum":9007199254740991}},"required":["file","before","after"]}},"folders":{"type":"array","items":{"type":"string"}},"flagged":{"type":"array","items":{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"}},"required":["spot","reason"]}},"violations":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991},"rule":{"type":"string"}},"required":["file","line","rule"]}}},"required":["v","at","type","writes","folders","flagged","violations"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"formatting"}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"formatted"},"writes":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"before":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]},"after":{"anyOf":[{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":3,"maxItems":3},{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2}],"description":"Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum."},{"type":"null"}]},"of":{"description":"The file that was moved here. Empty for one that only the formatter changed.","type":"string"},"mode":{"description":"For a file that is moved or deleted.","type":"integer","minimum":0,"maximum":9007199254740991}},"required":["file","before","after"]}}},"required":["v","at","type","writes"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"blamed"},"step":{"type":"string","enum":["format","check","gate"]},"faults":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"error":{"type":"string"},"lines":{"type":"array","items":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"required":["file","error","lines"]}}},"required":["v","at","type","step","faults"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"repairing"},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"file":{"type":"string"},"startLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"whole":{"type":"boolean"},"repair":{"description":"Its lines count in the file as the levels before its own left it.","type":"boolean"},"note":{"type":"string"},"after":{"type":"array","items":{"type":"string"}},"context":{"type":"array","items":{"type":"string"}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["id","file","startLine","endLine"]}},"units":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"spots":{"type":"array","items":{"type":"string"}},"level":{"type":"integer","minimum":0,"maximum":9007199254740991},"after":{"type":"array","items":{"type":"string"}},"tier":{"type":"string","enum":["main","worker"]},"inputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"outputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"sample":{"type":"boolean"}},"required":["id","spots","level","after","tier","inputTokens","outputTokens"]}}},"required":["v","at","type","spots","units"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"reopened"},"spots":{"type":"array","items":{"type":"string"}},"note":{"type":"string"},"byUser":{"type":"boolean"}},"required":["v","at","type","spots","byUser"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"applied"}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"rescanned"},"afterword":{"type":"object","properties":{"stillMatching":{"type":"object","properties":{"count":{"type":"integer","minimum":0,"maximum":9007199254740991},"first":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["file","line"]}}},"required":["count","first"]},"skippedButMatching":{"description":"The ids of skipped spots whose lines still match.","type":"array","items":{"type":"string"}},"uncovered":{"type":"object","properties":{"basis":{"type":"string","enum":["lcov","guess"]},"files":{"type":"array","items":{"type":"string"}},"note":{"type":"string"}},"required":["basis","files"]}},"required":["uncovered"]}},"required":["v","at","type","afterword"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"undoing"},"cause":{"type":"string","enum":["gate","write-failed","all-or-nothing","interrupted","killed","requested","format","check","changed","trial"]},"detail":{"type":"string"}},"required":["v","at","type","cause"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"undone"},"kept":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}}},"required":["v","at","type","kept"]}]};
const func2 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("^[^\\s:,|*`]{1,200}$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = false;
let passing0 = null;
const _errs1 = errors;
if(errors === _errs1){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if(((((data.v === undefined) && (missing0 = "v")) || ((data.at === undefined) && (missing0 = "at"))) || ((data.type === undefined) && (missing0 = "type"))) || ((data.install === undefined) && (missing0 = "install"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data.v !== undefined){
let data0 = data.v;
const _errs3 = errors;
if(!((typeof data0 == "number") && (isFinite(data0)))){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(1 !== data0){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var valid1 = _errs3 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.at !== undefined){
let data1 = data.at;
const _errs5 = errors;
if(!((typeof data1 == "number") && (isFinite(data1)))){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
var valid1 = _errs5 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.type !== undefined){
let data2 = data.type;
const _errs7 = errors;
if(typeof data2 !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if("started" !== data2){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var valid1 = _errs7 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.install !== undefined){
const _errs9 = errors;
if(typeof data.install !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
var valid1 = _errs9 === errors;
}
else {
var valid1 = true;
}
if(valid1){
if(data.sequence !== undefined){
let data4 = data.sequence;
const _errs11 = errors;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(errors === _errs11){
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
else {
if(data4 < 0 || isNaN(data4)){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
}
var valid1 = _errs11 === errors;
}
else {
var valid1 = true;
}
}
}
}
}
}
}
else {
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var _valid0 = _errs1 === errors;
if(_valid0){
valid0 = true;
passing0 = 0;
}
const _errs13 = errors;
if(errors === _errs13){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if(((((data.v === undefined) && (missing1 = "v")) || ((data.at === undefined) && (missing1 = "at"))) || ((data.type === undefined) && (missing1 = "type"))) || ((data.plan === undefined) && (missing1 = "plan"))){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
else {
if(data.v !== undefined){
let data5 = data.v;
const _errs15 = errors;
if(!((typeof data5 == "number") && (isFinite(data5)))){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(1 !== data5){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid2 = _errs15 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.at !== undefined){
let data6 = data.at;
const _errs17 = errors;
if(!((typeof data6 == "number") && (isFinite(data6)))){
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
var valid2 = _errs17 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.type !== undefined){
let data7 = data.type;
const _errs19 = errors;
if(typeof data7 !== "string"){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if("planned" !== data7){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var valid2 = _errs19 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.plan !== undefined){
let data8 = data.plan;
const _errs21 = errors;
if(errors === _errs21){
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
let missing2;
if((((((((((((data8.job === undefined) && (missing2 = "job")) || ((data8.labels === undefined) && (missing2 = "labels"))) || ((data8.files === undefined) && (missing2 = "files"))) || ((data8.spots === undefined) && (missing2 = "spots"))) || ((data8.searched === undefined) && (missing2 = "searched"))) || ((data8.unread === undefined) && (missing2 = "unread"))) || ((data8.excluded === undefined) && (missing2 = "excluded"))) || ((data8.units === undefined) && (missing2 = "units"))) || ((data8.width === undefined) && (missing2 = "width"))) || ((data8.pricing === undefined) && (missing2 = "pricing"))) || ((data8.estimate === undefined) && (missing2 = "estimate"))){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
else {
if(data8.job !== undefined){
let data9 = data8.job;
const _errs23 = errors;
if(errors === _errs23){
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
let missing3;
if((data9.task === undefined) && (missing3 = "task")){
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
else {
const _errs25 = errors;
for(const key0 in data9){
if(!(func2.call(schema11.oneOf[1].properties.plan.properties.job.properties, key0))){
const err19 = {};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
break;
}
}
if(_errs25 === errors){
if(data9.$schema !== undefined){
const _errs26 = errors;
if(typeof data9.$schema !== "string"){
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
var valid4 = _errs26 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.task !== undefined){
let data11 = data9.task;
const _errs28 = errors;
if(errors === _errs28){
if(typeof data11 === "string"){
if(data11.length < 1){
const err21 = {};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
else {
const err22 = {};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
var valid4 = _errs28 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.find !== undefined){
let data12 = data9.find;
const _errs30 = errors;
if(errors === _errs30){
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
const _errs32 = errors;
for(const key1 in data12){
if(!((((key1 === "text") || (key1 === "regex")) || (key1 === "word")) || (key1 === "globs"))){
const err23 = {};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
break;
}
}
if(_errs32 === errors){
if(data12.text !== undefined){
let data13 = data12.text;
const _errs33 = errors;
if(errors === _errs33){
if(typeof data13 === "string"){
if(data13.length < 1){
const err24 = {};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
else {
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
var valid5 = _errs33 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data12.regex !== undefined){
let data14 = data12.regex;
const _errs35 = errors;
if(errors === _errs35){
if(typeof data14 === "string"){
if(data14.length < 1){
const err26 = {};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
else {
const err27 = {};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
var valid5 = _errs35 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data12.word !== undefined){
const _errs37 = errors;
if(typeof data12.word !== "boolean"){
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
var valid5 = _errs37 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data12.globs !== undefined){
let data16 = data12.globs;
const _errs39 = errors;
if(errors === _errs39){
if(Array.isArray(data16)){
var valid6 = true;
const len0 = data16.length;
for(let i0=0; i0<len0; i0++){
let data17 = data16[i0];
const _errs41 = errors;
if(errors === _errs41){
if(typeof data17 === "string"){
if(data17.length < 1){
const err29 = {};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
var valid6 = _errs41 === errors;
if(!valid6){
break;
}
}
}
else {
const err31 = {};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
var valid5 = _errs39 === errors;
}
else {
var valid5 = true;
}
}
}
}
}
}
else {
const err32 = {};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
var valid4 = _errs30 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.replace !== undefined){
const _errs43 = errors;
if(typeof data9.replace !== "string"){
const err33 = {};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
var valid4 = _errs43 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.spots !== undefined){
let data19 = data9.spots;
const _errs45 = errors;
if(errors === _errs45){
if(Array.isArray(data19)){
var valid7 = true;
const len1 = data19.length;
for(let i1=0; i1<len1; i1++){
let data20 = data19[i1];
const _errs47 = errors;
if(errors === _errs47){
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
let missing4;
if((data20.file === undefined) && (missing4 = "file")){
const err34 = {};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
else {
const _errs49 = errors;
for(const key2 in data20){
if(!((((((key2 === "id") || (key2 === "file")) || (key2 === "startLine")) || (key2 === "endLine")) || (key2 === "note")) || (key2 === "after"))){
const err35 = {};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
break;
}
}
if(_errs49 === errors){
if(data20.id !== undefined){
let data21 = data20.id;
const _errs50 = errors;
const _errs51 = errors;
let valid9 = false;
const _errs52 = errors;
if(errors === _errs52){
if(typeof data21 === "string"){
if(!pattern0.test(data21)){
const err36 = {};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
else {
const err37 = {};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
var _valid1 = _errs52 === errors;
valid9 = valid9 || _valid1;
if(!valid9){
const _errs54 = errors;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err38 = {};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(errors === _errs54){
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 9007199254740991 || isNaN(data21)){
const err39 = {};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
else {
if(data21 < 0 || isNaN(data21)){
const err40 = {};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
}
var _valid1 = _errs54 === errors;
valid9 = valid9 || _valid1;
}
if(!valid9){
const err41 = {};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
else {
errors = _errs51;
if(vErrors !== null){
if(_errs51){
vErrors.length = _errs51;
}
else {
vErrors = null;
}
}
}
var valid8 = _errs50 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.file !== undefined){
let data22 = data20.file;
const _errs56 = errors;
if(errors === _errs56){
if(typeof data22 === "string"){
if(data22.length < 1){
const err42 = {};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
else {
const err43 = {};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
var valid8 = _errs56 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.startLine !== undefined){
let data23 = data20.startLine;
const _errs58 = errors;
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
const err44 = {};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(errors === _errs58){
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 > 9007199254740991 || isNaN(data23)){
const err45 = {};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
else {
if(data23 < 1 || isNaN(data23)){
const err46 = {};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
}
var valid8 = _errs58 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.endLine !== undefined){
let data24 = data20.endLine;
const _errs60 = errors;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
const err47 = {};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(errors === _errs60){
if((typeof data24 == "number") && (isFinite(data24))){
if(data24 > 9007199254740991 || isNaN(data24)){
const err48 = {};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
else {
if(data24 < 1 || isNaN(data24)){
const err49 = {};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
}
}
var valid8 = _errs60 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.note !== undefined){
const _errs62 = errors;
if(typeof data20.note !== "string"){
const err50 = {};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
var valid8 = _errs62 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data20.after !== undefined){
let data26 = data20.after;
const _errs64 = errors;
if(errors === _errs64){
if(Array.isArray(data26)){
var valid10 = true;
const len2 = data26.length;
for(let i2=0; i2<len2; i2++){
let data27 = data26[i2];
const _errs66 = errors;
const _errs67 = errors;
let valid11 = false;
const _errs68 = errors;
if(errors === _errs68){
if(typeof data27 === "string"){
if(!pattern0.test(data27)){
const err51 = {};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
else {
const err52 = {};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
var _valid2 = _errs68 === errors;
valid11 = valid11 || _valid2;
if(!valid11){
const _errs70 = errors;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
const err53 = {};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(errors === _errs70){
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 9007199254740991 || isNaN(data27)){
const err54 = {};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
else {
if(data27 < 0 || isNaN(data27)){
const err55 = {};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
}
}
var _valid2 = _errs70 === errors;
valid11 = valid11 || _valid2;
}
if(!valid11){
const err56 = {};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
else {
errors = _errs67;
if(vErrors !== null){
if(_errs67){
vErrors.length = _errs67;
}
else {
vErrors = null;
}
}
}
var valid10 = _errs66 === errors;
if(!valid10){
break;
}
}
}
else {
const err57 = {};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
var valid8 = _errs64 === errors;
}
else {
var valid8 = true;
}
}
}
}
}
}
}
}
}
else {
const err58 = {};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
var valid7 = _errs47 === errors;
if(!valid7){
break;
}
}
}
else {
const err59 = {};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
var valid4 = _errs45 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.reach !== undefined){
let data28 = data9.reach;
const _errs72 = errors;
const _errs73 = errors;
let valid12 = false;
const _errs74 = errors;
if(!(((typeof data28 == "number") && (!(data28 % 1) && !isNaN(data28))) && (isFinite(data28)))){
const err60 = {};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if(errors === _errs74){
if((typeof data28 == "number") && (isFinite(data28))){
if(data28 > 9007199254740991 || isNaN(data28)){
const err61 = {};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
else {
if(data28 < 0 || isNaN(data28)){
const err62 = {};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
}
}
var _valid3 = _errs74 === errors;
valid12 = valid12 || _valid3;
if(!valid12){
const _errs76 = errors;
if(typeof data28 !== "string"){
const err63 = {};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
if("file" !== data28){
const err64 = {};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
var _valid3 = _errs76 === errors;
valid12 = valid12 || _valid3;
}
if(!valid12){
const err65 = {};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
else {
errors = _errs73;
if(vErrors !== null){
if(_errs73){
vErrors.length = _errs73;
}
else {
vErrors = null;
}
}
}
var valid4 = _errs72 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.digest !== undefined){
const _errs78 = errors;
if(typeof data9.digest !== "string"){
const err66 = {};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
var valid4 = _errs78 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.invariants !== undefined){
let data30 = data9.invariants;
const _errs80 = errors;
if(errors === _errs80){
if(Array.isArray(data30)){
var valid13 = true;
const len3 = data30.length;
for(let i3=0; i3<len3; i3++){
let data31 = data30[i3];
const _errs82 = errors;
if(errors === _errs82){
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
let missing5;
if((data31.rule === undefined) && (missing5 = "rule")){
const err67 = {};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
else {
const _errs84 = errors;
for(const key3 in data31){
if(!(((key3 === "rule") || (key3 === "mustMatch")) || (key3 === "mustNotMatch"))){
const err68 = {};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
break;
}
}
if(_errs84 === errors){
if(data31.rule !== undefined){
let data32 = data31.rule;
const _errs85 = errors;
if(errors === _errs85){
if(typeof data32 === "string"){
if(data32.length < 1){
const err69 = {};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
else {
const err70 = {};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
var valid14 = _errs85 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data31.mustMatch !== undefined){
let data33 = data31.mustMatch;
const _errs87 = errors;
if(errors === _errs87){
if(typeof data33 === "string"){
if(data33.length < 1){
const err71 = {};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
else {
const err72 = {};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
var valid14 = _errs87 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data31.mustNotMatch !== undefined){
let data34 = data31.mustNotMatch;
const _errs89 = errors;
if(errors === _errs89){
if(typeof data34 === "string"){
if(data34.length < 1){
const err73 = {};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
else {
const err74 = {};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
var valid14 = _errs89 === errors;
}
else {
var valid14 = true;
}
}
}
}
}
}
else {
const err75 = {};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
var valid13 = _errs82 === errors;
if(!valid13){
break;
}
}
}
else {
const err76 = {};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
var valid4 = _errs80 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.gate !== undefined){
let data35 = data9.gate;
const _errs91 = errors;
if(errors === _errs91){
if(typeof data35 === "string"){
if(data35.length < 1){
const err77 = {};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
else {
const err78 = {};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
var valid4 = _errs91 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.check !== undefined){
let data36 = data9.check;
const _errs93 = errors;
if(errors === _errs93){
if(typeof data36 === "string"){
if(data36.length < 1){
const err79 = {};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
else {
const err80 = {};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
}
var valid4 = _errs93 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.format !== undefined){
let data37 = data9.format;
const _errs95 = errors;
if(errors === _errs95){
if(typeof data37 === "string"){
if(data37.length < 1){
const err81 = {};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
else {
const err82 = {};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
var valid4 = _errs95 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.lcov !== undefined){
let data38 = data9.lcov;
const _errs97 = errors;
if(errors === _errs97){
if(typeof data38 === "string"){
if(data38.length < 1){
const err83 = {};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
else {
const err84 = {};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
}
var valid4 = _errs97 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.shape !== undefined){
let data39 = data9.shape;
const _errs99 = errors;
if(typeof data39 !== "string"){
const err85 = {};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
if(!(((((data39 === "flat") || (data39 === "chain")) || (data39 === "invariant")) || (data39 === "holistic")) || (data39 === "solo"))){
const err86 = {};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
var valid4 = _errs99 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.allowShrink !== undefined){
const _errs101 = errors;
if(typeof data9.allowShrink !== "boolean"){
const err87 = {};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
var valid4 = _errs101 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data9.allOrNothing !== undefined){
const _errs103 = errors;
if(typeof data9.allOrNothing !== "boolean"){
const err88 = {};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
var valid4 = _errs103 === errors;
}
else {
var valid4 = true;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err89 = {};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
}
var valid3 = _errs23 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.labels !== undefined){
let data42 = data8.labels;
const _errs105 = errors;
if(errors === _errs105){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
for(const key4 in data42){
const _errs107 = errors;
if(typeof key4 !== "string"){
const err90 = {};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
var valid15 = _errs107 === errors;
if(!valid15){
const err91 = {};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
break;
}
}
if(valid15){
for(const key5 in data42){
const _errs110 = errors;
if(typeof data42[key5] !== "string"){
const err92 = {};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
var valid16 = _errs110 === errors;
if(!valid16){
break;
}
}
}
}
else {
const err93 = {};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
var valid3 = _errs105 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.files !== undefined){
let data44 = data8.files;
const _errs112 = errors;
if(errors === _errs112){
if(Array.isArray(data44)){
var valid17 = true;
const len4 = data44.length;
for(let i4=0; i4<len4; i4++){
let data45 = data44[i4];
const _errs114 = errors;
if(errors === _errs114){
if(data45 && typeof data45 == "object" && !Array.isArray(data45)){
let missing6;
if(((data45.file === undefined) && (missing6 = "file")) || ((data45.blob === undefined) && (missing6 = "blob"))){
const err94 = {};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
else {
if(data45.file !== undefined){
const _errs116 = errors;
if(typeof data45.file !== "string"){
const err95 = {};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
var valid18 = _errs116 === errors;
}
else {
var valid18 = true;
}
if(valid18){
if(data45.blob !== undefined){
let data47 = data45.blob;
const _errs118 = errors;
const _errs119 = errors;
let valid19 = false;
const _errs120 = errors;
const _errs121 = errors;
let valid20 = false;
const _errs122 = errors;
if(errors === _errs122){
if(Array.isArray(data47)){
if(data47.length > 3){
const err96 = {};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
else {
if(data47.length < 3){
const err97 = {};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
else {
const len5 = data47.length;
if(!(len5 <= 3)){
const err98 = {};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
else {
const len6 = data47.length;
if(len6 > 0){
let data48 = data47[0];
const _errs124 = errors;
if(!(((typeof data48 == "number") && (!(data48 % 1) && !isNaN(data48))) && (isFinite(data48)))){
const err99 = {};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
if(errors === _errs124){
if((typeof data48 == "number") && (isFinite(data48))){
if(data48 > 9007199254740991 || isNaN(data48)){
const err100 = {};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
else {
if(data48 < 0 || isNaN(data48)){
const err101 = {};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
}
}
}
var valid21 = _errs124 === errors;
}
if(valid21){
if(len6 > 1){
let data49 = data47[1];
const _errs126 = errors;
if(!(((typeof data49 == "number") && (!(data49 % 1) && !isNaN(data49))) && (isFinite(data49)))){
const err102 = {};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
if(errors === _errs126){
if((typeof data49 == "number") && (isFinite(data49))){
if(data49 > 9007199254740991 || isNaN(data49)){
const err103 = {};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
else {
if(data49 < 0 || isNaN(data49)){
const err104 = {};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
}
}
}
var valid21 = _errs126 === errors;
}
if(valid21){
if(len6 > 2){
let data50 = data47[2];
const _errs128 = errors;
if(!(((typeof data50 == "number") && (!(data50 % 1) && !isNaN(data50))) && (isFinite(data50)))){
const err105 = {};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
if(errors === _errs128){
if((typeof data50 == "number") && (isFinite(data50))){
if(data50 > 9007199254740991 || isNaN(data50)){
const err106 = {};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
else {
if(data50 < 0 || isNaN(data50)){
const err107 = {};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
}
}
var valid21 = _errs128 === errors;
}
}
}
}
}
}
}
else {
const err108 = {};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
}
var _valid5 = _errs122 === errors;
valid20 = valid20 || _valid5;
if(!valid20){
const _errs130 = errors;
if(errors === _errs130){
if(Array.isArray(data47)){
if(data47.length > 2){
const err109 = {};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
else {
if(data47.length < 2){
const err110 = {};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
else {
const len7 = data47.length;
if(!(len7 <= 2)){
const err111 = {};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
else {
const len8 = data47.length;
if(len8 > 0){
let data51 = data47[0];
const _errs132 = errors;
if(!(((typeof data51 == "number") && (!(data51 % 1) && !isNaN(data51))) && (isFinite(data51)))){
const err112 = {};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
if(errors === _errs132){
if((typeof data51 == "number") && (isFinite(data51))){
if(data51 > 9007199254740991 || isNaN(data51)){
const err113 = {};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
else {
if(data51 < 0 || isNaN(data51)){
const err114 = {};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
}
}
var valid22 = _errs132 === errors;
}
if(valid22){
if(len8 > 1){
let data52 = data47[1];
const _errs134 = errors;
if(!(((typeof data52 == "number") && (!(data52 % 1) && !isNaN(data52))) && (isFinite(data52)))){
const err115 = {};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
if(errors === _errs134){
if((typeof data52 == "number") && (isFinite(data52))){
if(data52 > 9007199254740991 || isNaN(data52)){
const err116 = {};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
else {
if(data52 < 0 || isNaN(data52)){
const err117 = {};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
}
}
var valid22 = _errs134 === errors;
}
}
}
}
}
}
else {
const err118 = {};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
var _valid5 = _errs130 === errors;
valid20 = valid20 || _valid5;
}
if(!valid20){
const err119 = {};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
else {
errors = _errs121;
if(vErrors !== null){
if(_errs121){
vErrors.length = _errs121;
}
else {
vErrors = null;
}
}
}
var _valid4 = _errs120 === errors;
valid19 = valid19 || _valid4;
if(!valid19){
const _errs136 = errors;
if(data47 !== null){
const err120 = {};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
var _valid4 = _errs136 === errors;
valid19 = valid19 || _valid4;
}
if(!valid19){
const err121 = {};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
else {
errors = _errs119;
if(vErrors !== null){
if(_errs119){
vErrors.length = _errs119;
}
else {
vErrors = null;
}
}
}
var valid18 = _errs118 === errors;
}
else {
var valid18 = true;
}
}
}
}
else {
const err122 = {};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
}
var valid17 = _errs114 === errors;
if(!valid17){
break;
}
}
}
else {
const err123 = {};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
var valid3 = _errs112 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.spots !== undefined){
let data53 = data8.spots;
const _errs138 = errors;
if(errors === _errs138){
if(Array.isArray(data53)){
var valid23 = true;
const len9 = data53.length;
for(let i5=0; i5<len9; i5++){
let data54 = data53[i5];
const _errs140 = errors;
if(errors === _errs140){
if(data54 && typeof data54 == "object" && !Array.isArray(data54)){
let missing7;
if(((((data54.id === undefined) && (missing7 = "id")) || ((data54.file === undefined) && (missing7 = "file"))) || ((data54.startLine === undefined) && (missing7 = "startLine"))) || ((data54.endLine === undefined) && (missing7 = "endLine"))){
const err124 = {};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
else {
if(data54.id !== undefined){
const _errs142 = errors;
if(typeof data54.id !== "string"){
const err125 = {};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
var valid24 = _errs142 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.file !== undefined){
const _errs144 = errors;
if(typeof data54.file !== "string"){
const err126 = {};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
var valid24 = _errs144 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.startLine !== undefined){
let data57 = data54.startLine;
const _errs146 = errors;
if(!(((typeof data57 == "number") && (!(data57 % 1) && !isNaN(data57))) && (isFinite(data57)))){
const err127 = {};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
if(errors === _errs146){
if((typeof data57 == "number") && (isFinite(data57))){
if(data57 > 9007199254740991 || isNaN(data57)){
const err128 = {};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
else {
if(data57 < 0 || isNaN(data57)){
const err129 = {};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
}
}
}
var valid24 = _errs146 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.endLine !== undefined){
let data58 = data54.endLine;
const _errs148 = errors;
if(!(((typeof data58 == "number") && (!(data58 % 1) && !isNaN(data58))) && (isFinite(data58)))){
const err130 = {};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
if(errors === _errs148){
if((typeof data58 == "number") && (isFinite(data58))){
if(data58 > 9007199254740991 || isNaN(data58)){
const err131 = {};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
else {
if(data58 < 0 || isNaN(data58)){
const err132 = {};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
}
}
var valid24 = _errs148 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.whole !== undefined){
const _errs150 = errors;
if(typeof data54.whole !== "boolean"){
const err133 = {};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
var valid24 = _errs150 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.repair !== undefined){
const _errs152 = errors;
if(typeof data54.repair !== "boolean"){
const err134 = {};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
var valid24 = _errs152 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.note !== undefined){
const _errs154 = errors;
if(typeof data54.note !== "string"){
const err135 = {};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
var valid24 = _errs154 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.after !== undefined){
let data62 = data54.after;
const _errs156 = errors;
if(errors === _errs156){
if(Array.isArray(data62)){
var valid25 = true;
const len10 = data62.length;
for(let i6=0; i6<len10; i6++){
const _errs158 = errors;
if(typeof data62[i6] !== "string"){
const err136 = {};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
var valid25 = _errs158 === errors;
if(!valid25){
break;
}
}
}
else {
const err137 = {};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
var valid24 = _errs156 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.context !== undefined){
let data64 = data54.context;
const _errs160 = errors;
if(errors === _errs160){
if(Array.isArray(data64)){
var valid26 = true;
const len11 = data64.length;
for(let i7=0; i7<len11; i7++){
const _errs162 = errors;
if(typeof data64[i7] !== "string"){
const err138 = {};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
var valid26 = _errs162 === errors;
if(!valid26){
break;
}
}
}
else {
const err139 = {};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
var valid24 = _errs160 === errors;
}
else {
var valid24 = true;
}
if(valid24){
if(data54.fate !== undefined){
let data66 = data54.fate;
const _errs164 = errors;
const _errs165 = errors;
let valid27 = false;
const _errs166 = errors;
if(errors === _errs166){
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
let missing8;
if((data66.moveTo === undefined) && (missing8 = "moveTo")){
const err140 = {};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
else {
if(data66.moveTo !== undefined){
if(typeof data66.moveTo !== "string"){
const err141 = {};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
}
}
else {
const err142 = {};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
}
}
var _valid6 = _errs166 === errors;
valid27 = valid27 || _valid6;
if(!valid27){
const _errs170 = errors;
if(errors === _errs170){
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
let missing9;
if((data66.remove === undefined) && (missing9 = "remove")){
const err143 = {};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
else {
if(data66.remove !== undefined){
let data68 = data66.remove;
if(typeof data68 !== "boolean"){
const err144 = {};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(true !== data68){
const err145 = {};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
}
}
else {
const err146 = {};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
var _valid6 = _errs170 === errors;
valid27 = valid27 || _valid6;
}
if(!valid27){
const err147 = {};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
else {
errors = _errs165;
if(vErrors !== null){
if(_errs165){
vErrors.length = _errs165;
}
else {
vErrors = null;
}
}
}
var valid24 = _errs164 === errors;
}
else {
var valid24 = true;
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err148 = {};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
var valid23 = _errs140 === errors;
if(!valid23){
break;
}
}
}
else {
const err149 = {};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
}
var valid3 = _errs138 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.context !== undefined){
let data69 = data8.context;
const _errs174 = errors;
if(errors === _errs174){
if(Array.isArray(data69)){
var valid30 = true;
const len12 = data69.length;
for(let i8=0; i8<len12; i8++){
let data70 = data69[i8];
const _errs176 = errors;
if(errors === _errs176){
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
let missing10;
if((((data70.file === undefined) && (missing10 = "file")) || ((data70.text === undefined) && (missing10 = "text"))) || ((data70.role === undefined) && (missing10 = "role"))){
const err150 = {};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
else {
if(data70.file !== undefined){
const _errs178 = errors;
if(typeof data70.file !== "string"){
const err151 = {};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
var valid31 = _errs178 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data70.text !== undefined){
const _errs180 = errors;
if(typeof data70.text !== "string"){
const err152 = {};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
var valid31 = _errs180 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data70.role !== undefined){
let data73 = data70.role;
const _errs182 = errors;
if(typeof data73 !== "string"){
const err153 = {};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
if(!(((data73 === "rules") || (data73 === "job")) || (data73 === "spot"))){
const err154 = {};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
var valid31 = _errs182 === errors;
}
else {
var valid31 = true;
}
}
}
}
}
else {
const err155 = {};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
var valid30 = _errs176 === errors;
if(!valid30){
break;
}
}
}
else {
const err156 = {};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
var valid3 = _errs174 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.searched !== undefined){
let data74 = data8.searched;
const _errs184 = errors;
if(!(((typeof data74 == "number") && (!(data74 % 1) && !isNaN(data74))) && (isFinite(data74)))){
const err157 = {};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
if(errors === _errs184){
if((typeof data74 == "number") && (isFinite(data74))){
if(data74 > 9007199254740991 || isNaN(data74)){
const err158 = {};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
else {
if(data74 < 0 || isNaN(data74)){
const err159 = {};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
}
}
var valid3 = _errs184 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.unread !== undefined){
let data75 = data8.unread;
const _errs186 = errors;
if(errors === _errs186){
if(Array.isArray(data75)){
var valid32 = true;
const len13 = data75.length;
for(let i9=0; i9<len13; i9++){
let data76 = data75[i9];
const _errs188 = errors;
if(errors === _errs188){
if(data76 && typeof data76 == "object" && !Array.isArray(data76)){
let missing11;
if(((data76.file === undefined) && (missing11 = "file")) || ((data76.reason === undefined) && (missing11 = "reason"))){
const err160 = {};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
else {
if(data76.file !== undefined){
const _errs190 = errors;
if(typeof data76.file !== "string"){
const err161 = {};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
var valid33 = _errs190 === errors;
}
else {
var valid33 = true;
}
if(valid33){
if(data76.reason !== undefined){
const _errs192 = errors;
if(typeof data76.reason !== "string"){
const err162 = {};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
var valid33 = _errs192 === errors;
}
else {
var valid33 = true;
}
}
}
}
else {
const err163 = {};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
var valid32 = _errs188 === errors;
if(!valid32){
break;
}
}
}
else {
const err164 = {};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
var valid3 = _errs186 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.excluded !== undefined){
let data79 = data8.excluded;
const _errs194 = errors;
if(errors === _errs194){
if(Array.isArray(data79)){
var valid34 = true;
const len14 = data79.length;
for(let i10=0; i10<len14; i10++){
const _errs196 = errors;
if(typeof data79[i10] !== "string"){
const err165 = {};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
var valid34 = _errs196 === errors;
if(!valid34){
break;
}
}
}
else {
const err166 = {};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
var valid3 = _errs194 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.units !== undefined){
let data81 = data8.units;
const _errs198 = errors;
if(errors === _errs198){
if(Array.isArray(data81)){
var valid35 = true;
const len15 = data81.length;
for(let i11=0; i11<len15; i11++){
let data82 = data81[i11];
const _errs200 = errors;
if(errors === _errs200){
if(data82 && typeof data82 == "object" && !Array.isArray(data82)){
let missing12;
if((((((((data82.id === undefined) && (missing12 = "id")) || ((data82.spots === undefined) && (missing12 = "spots"))) || ((data82.level === undefined) && (missing12 = "level"))) || ((data82.after === undefined) && (missing12 = "after"))) || ((data82.tier === undefined) && (missing12 = "tier"))) || ((data82.inputTokens === undefined) && (missing12 = "inputTokens"))) || ((data82.outputTokens === undefined) && (missing12 = "outputTokens"))){
const err167 = {};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
else {
if(data82.id !== undefined){
const _errs202 = errors;
if(typeof data82.id !== "string"){
const err168 = {};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
var valid36 = _errs202 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data82.spots !== undefined){
let data84 = data82.spots;
const _errs204 = errors;
if(errors === _errs204){
if(Array.isArray(data84)){
var valid37 = true;
const len16 = data84.length;
for(let i12=0; i12<len16; i12++){
const _errs206 = errors;
if(typeof data84[i12] !== "string"){
const err169 = {};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
var valid37 = _errs206 === errors;
if(!valid37){
break;
}
}
}
else {
const err170 = {};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
var valid36 = _errs204 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data82.level !== undefined){
let data86 = data82.level;
const _errs208 = errors;
if(!(((typeof data86 == "number") && (!(data86 % 1) && !isNaN(data86))) && (isFinite(data86)))){
const err171 = {};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
if(errors === _errs208){
if((typeof data86 == "number") && (isFinite(data86))){
if(data86 > 9007199254740991 || isNaN(data86)){
const err172 = {};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
else {
if(data86 < 0 || isNaN(data86)){
const err173 = {};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
}
}
}
var valid36 = _errs208 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data82.after !== undefined){
let data87 = data82.after;
const _errs210 = errors;
if(errors === _errs210){
if(Array.isArray(data87)){
var valid38 = true;
const len17 = data87.length;
for(let i13=0; i13<len17; i13++){
const _errs212 = errors;
if(typeof data87[i13] !== "string"){
const err174 = {};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
var valid38 = _errs212 === errors;
if(!valid38){
break;
}
}
}
else {
const err175 = {};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
var valid36 = _errs210 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data82.tier !== undefined){
let data89 = data82.tier;
const _errs214 = errors;
if(typeof data89 !== "string"){
const err176 = {};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
if(!((data89 === "main") || (data89 === "worker"))){
const err177 = {};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
var valid36 = _errs214 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data82.inputTokens !== undefined){
let data90 = data82.inputTokens;
const _errs216 = errors;
if(!(((typeof data90 == "number") && (!(data90 % 1) && !isNaN(data90))) && (isFinite(data90)))){
const err178 = {};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
if(errors === _errs216){
if((typeof data90 == "number") && (isFinite(data90))){
if(data90 > 9007199254740991 || isNaN(data90)){
const err179 = {};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
else {
if(data90 < 0 || isNaN(data90)){
const err180 = {};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
}
}
}
var valid36 = _errs216 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data82.outputTokens !== undefined){
let data91 = data82.outputTokens;
const _errs218 = errors;
if(!(((typeof data91 == "number") && (!(data91 % 1) && !isNaN(data91))) && (isFinite(data91)))){
const err181 = {};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
if(errors === _errs218){
if((typeof data91 == "number") && (isFinite(data91))){
if(data91 > 9007199254740991 || isNaN(data91)){
const err182 = {};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
else {
if(data91 < 0 || isNaN(data91)){
const err183 = {};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
}
}
}
}
var valid36 = _errs218 === errors;
}
else {
var valid36 = true;
}
if(valid36){
if(data82.sample !== undefined){
const _errs220 = errors;
if(typeof data82.sample !== "boolean"){
const err184 = {};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
var valid36 = _errs220 === errors;
}
else {
var valid36 = true;
}
}
}
}
}
}
}
}
}
}
else {
const err185 = {};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
}
var valid35 = _errs200 === errors;
if(!valid35){
break;
}
}
}
else {
const err186 = {};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
var valid3 = _errs198 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.width !== undefined){
let data93 = data8.width;
const _errs222 = errors;
if(!(((typeof data93 == "number") && (!(data93 % 1) && !isNaN(data93))) && (isFinite(data93)))){
const err187 = {};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
if(errors === _errs222){
if((typeof data93 == "number") && (isFinite(data93))){
if(data93 > 9007199254740991 || isNaN(data93)){
const err188 = {};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
else {
if(data93 < 0 || isNaN(data93)){
const err189 = {};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
}
}
var valid3 = _errs222 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.pricing !== undefined){
let data94 = data8.pricing;
const _errs224 = errors;
if(errors === _errs224){
if(data94 && typeof data94 == "object" && !Array.isArray(data94)){
if(data94.main !== undefined){
let data95 = data94.main;
const _errs226 = errors;
if(errors === _errs226){
if(data95 && typeof data95 == "object" && !Array.isArray(data95)){
let missing13;
if(((data95.input === undefined) && (missing13 = "input")) || ((data95.output === undefined) && (missing13 = "output"))){
const err190 = {};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
else {
if(data95.input !== undefined){
let data96 = data95.input;
const _errs228 = errors;
if(errors === _errs228){
if((typeof data96 == "number") && (isFinite(data96))){
if(data96 < 0 || isNaN(data96)){
const err191 = {};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
else {
const err192 = {};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
var valid40 = _errs228 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data95.output !== undefined){
let data97 = data95.output;
const _errs230 = errors;
if(errors === _errs230){
if((typeof data97 == "number") && (isFinite(data97))){
if(data97 < 0 || isNaN(data97)){
const err193 = {};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
else {
const err194 = {};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
var valid40 = _errs230 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data95.cacheRead !== undefined){
let data98 = data95.cacheRead;
const _errs232 = errors;
if(errors === _errs232){
if((typeof data98 == "number") && (isFinite(data98))){
if(data98 < 0 || isNaN(data98)){
const err195 = {};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
}
else {
const err196 = {};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
}
var valid40 = _errs232 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data95.cacheWrite !== undefined){
let data99 = data95.cacheWrite;
const _errs234 = errors;
if(errors === _errs234){
if((typeof data99 == "number") && (isFinite(data99))){
if(data99 < 0 || isNaN(data99)){
const err197 = {};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
else {
const err198 = {};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
var valid40 = _errs234 === errors;
}
else {
var valid40 = true;
}
}
}
}
}
}
else {
const err199 = {};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
var valid39 = _errs226 === errors;
}
else {
var valid39 = true;
}
if(valid39){
if(data94.worker !== undefined){
let data100 = data94.worker;
const _errs236 = errors;
if(errors === _errs236){
if(data100 && typeof data100 == "object" && !Array.isArray(data100)){
let missing14;
if(((data100.input === undefined) && (missing14 = "input")) || ((data100.output === undefined) && (missing14 = "output"))){
const err200 = {};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
else {
if(data100.input !== undefined){
let data101 = data100.input;
const _errs238 = errors;
if(errors === _errs238){
if((typeof data101 == "number") && (isFinite(data101))){
if(data101 < 0 || isNaN(data101)){
const err201 = {};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
else {
const err202 = {};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
var valid41 = _errs238 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data100.output !== undefined){
let data102 = data100.output;
const _errs240 = errors;
if(errors === _errs240){
if((typeof data102 == "number") && (isFinite(data102))){
if(data102 < 0 || isNaN(data102)){
const err203 = {};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
}
else {
const err204 = {};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
var valid41 = _errs240 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data100.cacheRead !== undefined){
let data103 = data100.cacheRead;
const _errs242 = errors;
if(errors === _errs242){
if((typeof data103 == "number") && (isFinite(data103))){
if(data103 < 0 || isNaN(data103)){
const err205 = {};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
else {
const err206 = {};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
}
var valid41 = _errs242 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data100.cacheWrite !== undefined){
let data104 = data100.cacheWrite;
const _errs244 = errors;
if(errors === _errs244){
if((typeof data104 == "number") && (isFinite(data104))){
if(data104 < 0 || isNaN(data104)){
const err207 = {};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
else {
const err208 = {};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
var valid41 = _errs244 === errors;
}
else {
var valid41 = true;
}
}
}
}
}
}
else {
const err209 = {};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
var valid39 = _errs236 === errors;
}
else {
var valid39 = true;
}
}
}
else {
const err210 = {};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
var valid3 = _errs224 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.estimate !== undefined){
let data105 = data8.estimate;
const _errs246 = errors;
if(errors === _errs246){
if(data105 && typeof data105 == "object" && !Array.isArray(data105)){
if(data105.soloUsd !== undefined){
let data106 = data105.soloUsd;
const _errs248 = errors;
if(errors === _errs248){
if((typeof data106 == "number") && (isFinite(data106))){
if(data106 < 0 || isNaN(data106)){
const err211 = {};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
}
else {
const err212 = {};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
}
var valid42 = _errs248 === errors;
}
else {
var valid42 = true;
}
if(valid42){
if(data105.swarmUsd !== undefined){
let data107 = data105.swarmUsd;
const _errs250 = errors;
if(errors === _errs250){
if((typeof data107 == "number") && (isFinite(data107))){
if(data107 < 0 || isNaN(data107)){
const err213 = {};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
}
else {
const err214 = {};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
}
var valid42 = _errs250 === errors;
}
else {
var valid42 = true;
}
if(valid42){
if(data105.narrowedFrom !== undefined){
let data108 = data105.narrowedFrom;
const _errs252 = errors;
if(!(((typeof data108 == "number") && (!(data108 % 1) && !isNaN(data108))) && (isFinite(data108)))){
const err215 = {};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
if(errors === _errs252){
if((typeof data108 == "number") && (isFinite(data108))){
if(data108 > 9007199254740991 || isNaN(data108)){
const err216 = {};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
else {
if(data108 < 0 || isNaN(data108)){
const err217 = {};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
}
}
}
var valid42 = _errs252 === errors;
}
else {
var valid42 = true;
}
}
}
}
else {
const err218 = {};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
var valid3 = _errs246 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data8.scout !== undefined){
let data109 = data8.scout;
const _errs254 = errors;
if(errors === _errs254){
if(data109 && typeof data109 == "object" && !Array.isArray(data109)){
let missing15;
if(((((data109.input === undefined) && (missing15 = "input")) || ((data109.output === undefined) && (missing15 = "output"))) || ((data109.tokensReported === undefined) && (missing15 = "tokensReported"))) || ((data109.usdReported === undefined) && (missing15 = "usdReported"))){
const err219 = {};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
else {
if(data109.input !== undefined){
let data110 = data109.input;
const _errs256 = errors;
if(!((typeof data110 == "number") && (isFinite(data110)))){
const err220 = {};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
var valid43 = _errs256 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data109.output !== undefined){
let data111 = data109.output;
const _errs258 = errors;
if(!((typeof data111 == "number") && (isFinite(data111)))){
const err221 = {};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
var valid43 = _errs258 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data109.tokensReported !== undefined){
const _errs260 = errors;
if(typeof data109.tokensReported !== "boolean"){
const err222 = {};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
var valid43 = _errs260 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data109.usd !== undefined){
let data113 = data109.usd;
const _errs262 = errors;
if(errors === _errs262){
if((typeof data113 == "number") && (isFinite(data113))){
if(data113 < 0 || isNaN(data113)){
const err223 = {};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
else {
const err224 = {};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
var valid43 = _errs262 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data109.usdReported !== undefined){
const _errs264 = errors;
if(typeof data109.usdReported !== "boolean"){
const err225 = {};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
var valid43 = _errs264 === errors;
}
else {
var valid43 = true;
}
}
}
}
}
}
}
else {
const err226 = {};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
var valid3 = _errs254 === errors;
}
else {
var valid3 = true;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err227 = {};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
var valid2 = _errs21 === errors;
}
else {
var valid2 = true;
}
}
}
}
}
}
else {
const err228 = {};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
var _valid0 = _errs13 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 1];
}
else {
if(_valid0){
valid0 = true;
passing0 = 1;
}
const _errs266 = errors;
if(errors === _errs266){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing16;
if((((data.v === undefined) && (missing16 = "v")) || ((data.at === undefined) && (missing16 = "at"))) || ((data.type === undefined) && (missing16 = "type"))){
const err229 = {};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
else {
if(data.v !== undefined){
let data115 = data.v;
const _errs268 = errors;
if(!((typeof data115 == "number") && (isFinite(data115)))){
const err230 = {};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
if(1 !== data115){
const err231 = {};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
var valid44 = _errs268 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.at !== undefined){
let data116 = data.at;
const _errs270 = errors;
if(!((typeof data116 == "number") && (isFinite(data116)))){
const err232 = {};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
var valid44 = _errs270 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.type !== undefined){
let data117 = data.type;
const _errs272 = errors;
if(typeof data117 !== "string"){
const err233 = {};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
if("allowed" !== data117){
const err234 = {};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
var valid44 = _errs272 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.maxCostUsd !== undefined){
let data118 = data.maxCostUsd;
const _errs274 = errors;
if(errors === _errs274){
if((typeof data118 == "number") && (isFinite(data118))){
if(data118 < 0 || isNaN(data118)){
const err235 = {};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
else {
const err236 = {};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
var valid44 = _errs274 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.gateStartsRed !== undefined){
const _errs276 = errors;
if(typeof data.gateStartsRed !== "boolean"){
const err237 = {};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
var valid44 = _errs276 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.repairs !== undefined){
let data120 = data.repairs;
const _errs278 = errors;
if(!(((typeof data120 == "number") && (!(data120 % 1) && !isNaN(data120))) && (isFinite(data120)))){
const err238 = {};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
if(errors === _errs278){
if((typeof data120 == "number") && (isFinite(data120))){
if(data120 > 9007199254740991 || isNaN(data120)){
const err239 = {};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
else {
if(data120 < 0 || isNaN(data120)){
const err240 = {};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
}
}
var valid44 = _errs278 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.pastSample !== undefined){
const _errs280 = errors;
if(typeof data.pastSample !== "boolean"){
const err241 = {};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
var valid44 = _errs280 === errors;
}
else {
var valid44 = true;
}
}
}
}
}
}
}
}
}
else {
const err242 = {};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
var _valid0 = _errs266 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 2];
}
else {
if(_valid0){
valid0 = true;
passing0 = 2;
}
const _errs282 = errors;
if(errors === _errs282){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing17;
if(((((data.v === undefined) && (missing17 = "v")) || ((data.at === undefined) && (missing17 = "at"))) || ((data.type === undefined) && (missing17 = "type"))) || ((data.unit === undefined) && (missing17 = "unit"))){
const err243 = {};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
else {
if(data.v !== undefined){
let data122 = data.v;
const _errs284 = errors;
if(!((typeof data122 == "number") && (isFinite(data122)))){
const err244 = {};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
if(1 !== data122){
const err245 = {};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
var valid45 = _errs284 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data.at !== undefined){
let data123 = data.at;
const _errs286 = errors;
if(!((typeof data123 == "number") && (isFinite(data123)))){
const err246 = {};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
var valid45 = _errs286 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data.type !== undefined){
let data124 = data.type;
const _errs288 = errors;
if(typeof data124 !== "string"){
const err247 = {};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
if("ordered" !== data124){
const err248 = {};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
var valid45 = _errs288 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data.unit !== undefined){
const _errs290 = errors;
if(typeof data.unit !== "string"){
const err249 = {};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
var valid45 = _errs290 === errors;
}
else {
var valid45 = true;
}
}
}
}
}
}
else {
const err250 = {};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
var _valid0 = _errs282 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 3];
}
else {
if(_valid0){
valid0 = true;
passing0 = 3;
}
const _errs292 = errors;
if(errors === _errs292){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing18;
if(((((data.v === undefined) && (missing18 = "v")) || ((data.at === undefined) && (missing18 = "at"))) || ((data.type === undefined) && (missing18 = "type"))) || ((data.tree === undefined) && (missing18 = "tree"))){
const err251 = {};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
}
else {
if(data.v !== undefined){
let data126 = data.v;
const _errs294 = errors;
if(!((typeof data126 == "number") && (isFinite(data126)))){
const err252 = {};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
if(1 !== data126){
const err253 = {};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
var valid46 = _errs294 === errors;
}
else {
var valid46 = true;
}
if(valid46){
if(data.at !== undefined){
let data127 = data.at;
const _errs296 = errors;
if(!((typeof data127 == "number") && (isFinite(data127)))){
const err254 = {};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
var valid46 = _errs296 === errors;
}
else {
var valid46 = true;
}
if(valid46){
if(data.type !== undefined){
let data128 = data.type;
const _errs298 = errors;
if(typeof data128 !== "string"){
const err255 = {};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
if("spawned" !== data128){
const err256 = {};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
var valid46 = _errs298 === errors;
}
else {
var valid46 = true;
}
if(valid46){
if(data.unit !== undefined){
const _errs300 = errors;
if(typeof data.unit !== "string"){
const err257 = {};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
var valid46 = _errs300 === errors;
}
else {
var valid46 = true;
}
if(valid46){
if(data.tree !== undefined){
let data130 = data.tree;
const _errs302 = errors;
if(errors === _errs302){
if(data130 && typeof data130 == "object" && !Array.isArray(data130)){
let missing19;
if(((data130.tag === undefined) && (missing19 = "tag")) || ((data130.leader === undefined) && (missing19 = "leader"))){
const err258 = {};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
else {
if(data130.tag !== undefined){
let data131 = data130.tag;
const _errs304 = errors;
if(errors === _errs304){
if(typeof data131 === "string"){
if(data131.length < 8){
const err259 = {};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
else {
const err260 = {};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
}
var valid47 = _errs304 === errors;
}
else {
var valid47 = true;
}
if(valid47){
if(data130.leader !== undefined){
let data132 = data130.leader;
const _errs306 = errors;
if(errors === _errs306){
if(data132 && typeof data132 == "object" && !Array.isArray(data132)){
let missing20;
if(((data132.pid === undefined) && (missing20 = "pid")) || ((data132.boot === undefined) && (missing20 = "boot"))){
const err261 = {};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
else {
if(data132.pid !== undefined){
let data133 = data132.pid;
const _errs308 = errors;
if(!(((typeof data133 == "number") && (!(data133 % 1) && !isNaN(data133))) && (isFinite(data133)))){
const err262 = {};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
if(errors === _errs308){
if((typeof data133 == "number") && (isFinite(data133))){
if(data133 > 9007199254740991 || isNaN(data133)){
const err263 = {};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
else {
if(data133 < 0 || isNaN(data133)){
const err264 = {};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
}
}
}
var valid48 = _errs308 === errors;
}
else {
var valid48 = true;
}
if(valid48){
if(data132.boot !== undefined){
const _errs310 = errors;
if(typeof data132.boot !== "string"){
const err265 = {};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
var valid48 = _errs310 === errors;
}
else {
var valid48 = true;
}
if(valid48){
if(data132.started !== undefined){
const _errs312 = errors;
if(typeof data132.started !== "string"){
const err266 = {};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
var valid48 = _errs312 === errors;
}
else {
var valid48 = true;
}
if(valid48){
if(data132.namespace !== undefined){
const _errs314 = errors;
if(typeof data132.namespace !== "string"){
const err267 = {};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
var valid48 = _errs314 === errors;
}
else {
var valid48 = true;
}
}
}
}
}
}
else {
const err268 = {};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
var valid47 = _errs306 === errors;
}
else {
var valid47 = true;
}
}
}
}
else {
const err269 = {};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
var valid46 = _errs302 === errors;
}
else {
var valid46 = true;
}
}
}
}
}
}
}
else {
const err270 = {};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
var _valid0 = _errs292 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 4];
}
else {
if(_valid0){
valid0 = true;
passing0 = 4;
}
const _errs316 = errors;
if(errors === _errs316){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing21;
if(((((data.v === undefined) && (missing21 = "v")) || ((data.at === undefined) && (missing21 = "at"))) || ((data.type === undefined) && (missing21 = "type"))) || ((data.verdicts === undefined) && (missing21 = "verdicts"))){
const err271 = {};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
else {
if(data.v !== undefined){
let data137 = data.v;
const _errs318 = errors;
if(!((typeof data137 == "number") && (isFinite(data137)))){
const err272 = {};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
if(1 !== data137){
const err273 = {};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
var valid49 = _errs318 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data.at !== undefined){
let data138 = data.at;
const _errs320 = errors;
if(!((typeof data138 == "number") && (isFinite(data138)))){
const err274 = {};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
var valid49 = _errs320 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data.type !== undefined){
let data139 = data.type;
const _errs322 = errors;
if(typeof data139 !== "string"){
const err275 = {};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
if("replaced" !== data139){
const err276 = {};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
var valid49 = _errs322 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data.verdicts !== undefined){
let data140 = data.verdicts;
const _errs324 = errors;
if(errors === _errs324){
if(Array.isArray(data140)){
var valid50 = true;
const len18 = data140.length;
for(let i14=0; i14<len18; i14++){
let data141 = data140[i14];
const _errs326 = errors;
const _errs327 = errors;
let valid51 = false;
const _errs328 = errors;
if(errors === _errs328){
if(data141 && typeof data141 == "object" && !Array.isArray(data141)){
let missing22;
if((((data141.spot === undefined) && (missing22 = "spot")) || ((data141.kind === undefined) && (missing22 = "kind"))) || ((data141.edits === undefined) && (missing22 = "edits"))){
const err277 = {};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
else {
if(data141.spot !== undefined){
const _errs330 = errors;
if(typeof data141.spot !== "string"){
const err278 = {};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
var valid52 = _errs330 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data141.kind !== undefined){
let data143 = data141.kind;
const _errs332 = errors;
if(typeof data143 !== "string"){
const err279 = {};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
if("edit" !== data143){
const err280 = {};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
var valid52 = _errs332 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data141.edits !== undefined){
let data144 = data141.edits;
const _errs334 = errors;
if(errors === _errs334){
if(Array.isArray(data144)){
var valid53 = true;
const len19 = data144.length;
for(let i15=0; i15<len19; i15++){
let data145 = data144[i15];
const _errs336 = errors;
if(errors === _errs336){
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
let missing23;
if((((data145.start === undefined) && (missing23 = "start")) || ((data145.end === undefined) && (missing23 = "end"))) || ((data145.text === undefined) && (missing23 = "text"))){
const err281 = {};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
else {
if(data145.start !== undefined){
let data146 = data145.start;
const _errs338 = errors;
if(!(((typeof data146 == "number") && (!(data146 % 1) && !isNaN(data146))) && (isFinite(data146)))){
const err282 = {};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
if(errors === _errs338){
if((typeof data146 == "number") && (isFinite(data146))){
if(data146 > 9007199254740991 || isNaN(data146)){
const err283 = {};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
else {
if(data146 < 0 || isNaN(data146)){
const err284 = {};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
}
}
}
var valid54 = _errs338 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data145.end !== undefined){
let data147 = data145.end;
const _errs340 = errors;
if(!(((typeof data147 == "number") && (!(data147 % 1) && !isNaN(data147))) && (isFinite(data147)))){
const err285 = {};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
if(errors === _errs340){
if((typeof data147 == "number") && (isFinite(data147))){
if(data147 > 9007199254740991 || isNaN(data147)){
const err286 = {};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
else {
if(data147 < 0 || isNaN(data147)){
const err287 = {};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
}
}
var valid54 = _errs340 === errors;
}
else {
var valid54 = true;
}
if(valid54){
if(data145.text !== undefined){
const _errs342 = errors;
if(typeof data145.text !== "string"){
const err288 = {};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
var valid54 = _errs342 === errors;
}
else {
var valid54 = true;
}
}
}
}
}
else {
const err289 = {};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
}
var valid53 = _errs336 === errors;
if(!valid53){
break;
}
}
}
else {
const err290 = {};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
}
var valid52 = _errs334 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data141.fate !== undefined){
let data149 = data141.fate;
const _errs344 = errors;
const _errs345 = errors;
let valid55 = false;
const _errs346 = errors;
if(errors === _errs346){
if(data149 && typeof data149 == "object" && !Array.isArray(data149)){
let missing24;
if((data149.moveTo === undefined) && (missing24 = "moveTo")){
const err291 = {};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
else {
if(data149.moveTo !== undefined){
if(typeof data149.moveTo !== "string"){
const err292 = {};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
}
}
}
else {
const err293 = {};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
var _valid8 = _errs346 === errors;
valid55 = valid55 || _valid8;
if(!valid55){
const _errs350 = errors;
if(errors === _errs350){
if(data149 && typeof data149 == "object" && !Array.isArray(data149)){
let missing25;
if((data149.remove === undefined) && (missing25 = "remove")){
const err294 = {};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
else {
if(data149.remove !== undefined){
let data151 = data149.remove;
if(typeof data151 !== "boolean"){
const err295 = {};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
if(true !== data151){
const err296 = {};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
}
}
}
else {
const err297 = {};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
}
var _valid8 = _errs350 === errors;
valid55 = valid55 || _valid8;
}
if(!valid55){
const err298 = {};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
else {
errors = _errs345;
if(vErrors !== null){
if(_errs345){
vErrors.length = _errs345;
}
else {
vErrors = null;
}
}
}
var valid52 = _errs344 === errors;
}
else {
var valid52 = true;
}
}
}
}
}
}
else {
const err299 = {};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
}
var _valid7 = _errs328 === errors;
valid51 = valid51 || _valid7;
if(!valid51){
const _errs354 = errors;
if(errors === _errs354){
if(data141 && typeof data141 == "object" && !Array.isArray(data141)){
let missing26;
if((((data141.spot === undefined) && (missing26 = "spot")) || ((data141.reason === undefined) && (missing26 = "reason"))) || ((data141.kind === undefined) && (missing26 = "kind"))){
const err300 = {};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
else {
if(data141.spot !== undefined){
const _errs356 = errors;
if(typeof data141.spot !== "string"){
const err301 = {};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
var valid58 = _errs356 === errors;
}
else {
var valid58 = true;
}
if(valid58){
if(data141.reason !== undefined){
const _errs358 = errors;
if(typeof data141.reason !== "string"){
const err302 = {};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
var valid58 = _errs358 === errors;
}
else {
var valid58 = true;
}
if(valid58){
if(data141.kind !== undefined){
let data154 = data141.kind;
const _errs360 = errors;
if(typeof data154 !== "string"){
const err303 = {};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
if(!((((((data154 === "skip") || (data154 === "finding")) || (data154 === "reject")) || (data154 === "flag")) || (data154 === "quarantine")) || (data154 === "blocked"))){
const err304 = {};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
var valid58 = _errs360 === errors;
}
else {
var valid58 = true;
}
}
}
}
}
else {
const err305 = {};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
}
var _valid7 = _errs354 === errors;
valid51 = valid51 || _valid7;
}
if(!valid51){
const err306 = {};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
else {
errors = _errs327;
if(vErrors !== null){
if(_errs327){
vErrors.length = _errs327;
}
else {
vErrors = null;
}
}
}
var valid50 = _errs326 === errors;
if(!valid50){
break;
}
}
}
else {
const err307 = {};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
}
var valid49 = _errs324 === errors;
}
else {
var valid49 = true;
}
if(valid49){
if(data.doubled !== undefined){
let data155 = data.doubled;
const _errs362 = errors;
if(errors === _errs362){
if(data155 && typeof data155 == "object" && !Array.isArray(data155)){
let missing27;
if(((data155.count === undefined) && (missing27 = "count")) || ((data155.first === undefined) && (missing27 = "first"))){
const err308 = {};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
else {
if(data155.count !== undefined){
let data156 = data155.count;
const _errs364 = errors;
if(!(((typeof data156 == "number") && (!(data156 % 1) && !isNaN(data156))) && (isFinite(data156)))){
const err309 = {};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
if(errors === _errs364){
if((typeof data156 == "number") && (isFinite(data156))){
if(data156 > 9007199254740991 || isNaN(data156)){
const err310 = {};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
else {
if(data156 < 0 || isNaN(data156)){
const err311 = {};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
}
}
}
var valid59 = _errs364 === errors;
}
else {
var valid59 = true;
}
if(valid59){
if(data155.first !== undefined){
let data157 = data155.first;
const _errs366 = errors;
if(errors === _errs366){
if(Array.isArray(data157)){
var valid60 = true;
const len20 = data157.length;
for(let i16=0; i16<len20; i16++){
let data158 = data157[i16];
const _errs368 = errors;
if(errors === _errs368){
if(data158 && typeof data158 == "object" && !Array.isArray(data158)){
let missing28;
if(((data158.file === undefined) && (missing28 = "file")) || ((data158.line === undefined) && (missing28 = "line"))){
const err312 = {};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
else {
if(data158.file !== undefined){
const _errs370 = errors;
if(typeof data158.file !== "string"){
const err313 = {};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
var valid61 = _errs370 === errors;
}
else {
var valid61 = true;
}
if(valid61){
if(data158.line !== undefined){
let data160 = data158.line;
const _errs372 = errors;
if(!(((typeof data160 == "number") && (!(data160 % 1) && !isNaN(data160))) && (isFinite(data160)))){
const err314 = {};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
if(errors === _errs372){
if((typeof data160 == "number") && (isFinite(data160))){
if(data160 > 9007199254740991 || isNaN(data160)){
const err315 = {};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
else {
if(data160 < 0 || isNaN(data160)){
const err316 = {};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
}
}
var valid61 = _errs372 === errors;
}
else {
var valid61 = true;
}
}
}
}
else {
const err317 = {};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
var valid60 = _errs368 === errors;
if(!valid60){
break;
}
}
}
else {
const err318 = {};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
var valid59 = _errs366 === errors;
}
else {
var valid59 = true;
}
}
}
}
else {
const err319 = {};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
}
var valid49 = _errs362 === errors;
}
else {
var valid49 = true;
}
}
}
}
}
}
}
else {
const err320 = {};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
}
var _valid0 = _errs316 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 5];
}
else {
if(_valid0){
valid0 = true;
passing0 = 5;
}
const _errs374 = errors;
if(errors === _errs374){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing29;
if(((((((data.v === undefined) && (missing29 = "v")) || ((data.at === undefined) && (missing29 = "at"))) || ((data.type === undefined) && (missing29 = "type"))) || ((data.unit === undefined) && (missing29 = "unit"))) || ((data.verdicts === undefined) && (missing29 = "verdicts"))) || ((data.spend === undefined) && (missing29 = "spend"))){
const err321 = {};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
else {
if(data.v !== undefined){
let data161 = data.v;
const _errs376 = errors;
if(!((typeof data161 == "number") && (isFinite(data161)))){
const err322 = {};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
if(1 !== data161){
const err323 = {};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
var valid62 = _errs376 === errors;
}
else {
var valid62 = true;
}
if(valid62){
if(data.at !== undefined){
let data162 = data.at;
const _errs378 = errors;
if(!((typeof data162 == "number") && (isFinite(data162)))){
const err324 = {};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
var valid62 = _errs378 === errors;
}
else {
var valid62 = true;
}
if(valid62){
if(data.type !== undefined){
let data163 = data.type;
const _errs380 = errors;
if(typeof data163 !== "string"){
const err325 = {};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
if("returned" !== data163){
const err326 = {};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
var valid62 = _errs380 === errors;
}
else {
var valid62 = true;
}
if(valid62){
if(data.unit !== undefined){
const _errs382 = errors;
if(typeof data.unit !== "string"){
const err327 = {};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
var valid62 = _errs382 === errors;
}
else {
var valid62 = true;
}
if(valid62){
if(data.verdicts !== undefined){
let data165 = data.verdicts;
const _errs384 = errors;
if(errors === _errs384){
if(Array.isArray(data165)){
var valid63 = true;
const len21 = data165.length;
for(let i17=0; i17<len21; i17++){
let data166 = data165[i17];
const _errs386 = errors;
const _errs387 = errors;
let valid64 = false;
const _errs388 = errors;
if(errors === _errs388){
if(data166 && typeof data166 == "object" && !Array.isArray(data166)){
let missing30;
if((((data166.spot === undefined) && (missing30 = "spot")) || ((data166.kind === undefined) && (missing30 = "kind"))) || ((data166.edits === undefined) && (missing30 = "edits"))){
const err328 = {};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
else {
if(data166.spot !== undefined){
const _errs390 = errors;
if(typeof data166.spot !== "string"){
const err329 = {};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
var valid65 = _errs390 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data166.kind !== undefined){
let data168 = data166.kind;
const _errs392 = errors;
if(typeof data168 !== "string"){
const err330 = {};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
if("edit" !== data168){
const err331 = {};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
var valid65 = _errs392 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data166.edits !== undefined){
let data169 = data166.edits;
const _errs394 = errors;
if(errors === _errs394){
if(Array.isArray(data169)){
var valid66 = true;
const len22 = data169.length;
for(let i18=0; i18<len22; i18++){
let data170 = data169[i18];
const _errs396 = errors;
if(errors === _errs396){
if(data170 && typeof data170 == "object" && !Array.isArray(data170)){
let missing31;
if((((data170.start === undefined) && (missing31 = "start")) || ((data170.end === undefined) && (missing31 = "end"))) || ((data170.text === undefined) && (missing31 = "text"))){
const err332 = {};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
else {
if(data170.start !== undefined){
let data171 = data170.start;
const _errs398 = errors;
if(!(((typeof data171 == "number") && (!(data171 % 1) && !isNaN(data171))) && (isFinite(data171)))){
const err333 = {};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
if(errors === _errs398){
if((typeof data171 == "number") && (isFinite(data171))){
if(data171 > 9007199254740991 || isNaN(data171)){
const err334 = {};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
else {
if(data171 < 0 || isNaN(data171)){
const err335 = {};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
}
}
}
var valid67 = _errs398 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data170.end !== undefined){
let data172 = data170.end;
const _errs400 = errors;
if(!(((typeof data172 == "number") && (!(data172 % 1) && !isNaN(data172))) && (isFinite(data172)))){
const err336 = {};
if(vErrors === null){
vErrors = [err336];
}
else {
vErrors.push(err336);
}
errors++;
}
if(errors === _errs400){
if((typeof data172 == "number") && (isFinite(data172))){
if(data172 > 9007199254740991 || isNaN(data172)){
const err337 = {};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
else {
if(data172 < 0 || isNaN(data172)){
const err338 = {};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
}
}
}
var valid67 = _errs400 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data170.text !== undefined){
const _errs402 = errors;
if(typeof data170.text !== "string"){
const err339 = {};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
var valid67 = _errs402 === errors;
}
else {
var valid67 = true;
}
}
}
}
}
else {
const err340 = {};
if(vErrors === null){
vErrors = [err340];
}
else {
vErrors.push(err340);
}
errors++;
}
}
var valid66 = _errs396 === errors;
if(!valid66){
break;
}
}
}
else {
const err341 = {};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
}
var valid65 = _errs394 === errors;
}
else {
var valid65 = true;
}
if(valid65){
if(data166.fate !== undefined){
let data174 = data166.fate;
const _errs404 = errors;
const _errs405 = errors;
let valid68 = false;
const _errs406 = errors;
if(errors === _errs406){
if(data174 && typeof data174 == "object" && !Array.isArray(data174)){
let missing32;
if((data174.moveTo === undefined) && (missing32 = "moveTo")){
const err342 = {};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
else {
if(data174.moveTo !== undefined){
if(typeof data174.moveTo !== "string"){
const err343 = {};
if(vErrors === null){
vErrors = [err343];
}
else {
vErrors.push(err343);
}
errors++;
}
}
}
}
else {
const err344 = {};
if(vErrors === null){
vErrors = [err344];
}
else {
vErrors.push(err344);
}
errors++;
}
}
var _valid10 = _errs406 === errors;
valid68 = valid68 || _valid10;
if(!valid68){
const _errs410 = errors;
if(errors === _errs410){
if(data174 && typeof data174 == "object" && !Array.isArray(data174)){
let missing33;
if((data174.remove === undefined) && (missing33 = "remove")){
const err345 = {};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
else {
if(data174.remove !== undefined){
let data176 = data174.remove;
if(typeof data176 !== "boolean"){
const err346 = {};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
if(true !== data176){
const err347 = {};
if(vErrors === null){
vErrors = [err347];
}
else {
vErrors.push(err347);
}
errors++;
}
}
}
}
else {
const err348 = {};
if(vErrors === null){
vErrors = [err348];
}
else {
vErrors.push(err348);
}
errors++;
}
}
var _valid10 = _errs410 === errors;
valid68 = valid68 || _valid10;
}
if(!valid68){
const err349 = {};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
else {
errors = _errs405;
if(vErrors !== null){
if(_errs405){
vErrors.length = _errs405;
}
else {
vErrors = null;
}
}
}
var valid65 = _errs404 === errors;
}
else {
var valid65 = true;
}
}
}
}
}
}
else {
const err350 = {};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
}
var _valid9 = _errs388 === errors;
valid64 = valid64 || _valid9;
if(!valid64){
const _errs414 = errors;
if(errors === _errs414){
if(data166 && typeof data166 == "object" && !Array.isArray(data166)){
let missing34;
if((((data166.spot === undefined) && (missing34 = "spot")) || ((data166.reason === undefined) && (missing34 = "reason"))) || ((data166.kind === undefined) && (missing34 = "kind"))){
const err351 = {};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
else {
if(data166.spot !== undefined){
const _errs416 = errors;
if(typeof data166.spot !== "string"){
const err352 = {};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
var valid71 = _errs416 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data166.reason !== undefined){
const _errs418 = errors;
if(typeof data166.reason !== "string"){
const err353 = {};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
var valid71 = _errs418 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data166.kind !== undefined){
let data179 = data166.kind;
const _errs420 = errors;
if(typeof data179 !== "string"){
const err354 = {};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
if(!((((((data179 === "skip") || (data179 === "finding")) || (data179 === "reject")) || (data179 === "flag")) || (data179 === "quarantine")) || (data179 === "blocked"))){
const err355 = {};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
var valid71 = _errs420 === errors;
}
else {
var valid71 = true;
}
}
}
}
}
else {
const err356 = {};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
}
var _valid9 = _errs414 === errors;
valid64 = valid64 || _valid9;
}
if(!valid64){
const err357 = {};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
else {
errors = _errs387;
if(vErrors !== null){
if(_errs387){
vErrors.length = _errs387;
}
else {
vErrors = null;
}
}
}
var valid63 = _errs386 === errors;
if(!valid63){
break;
}
}
}
else {
const err358 = {};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
}
var valid62 = _errs384 === errors;
}
else {
var valid62 = true;
}
if(valid62){
if(data.friction !== undefined){
const _errs422 = errors;
if(typeof data.friction !== "string"){
const err359 = {};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
var valid62 = _errs422 === errors;
}
else {
var valid62 = true;
}
if(valid62){
if(data.spend !== undefined){
let data181 = data.spend;
const _errs424 = errors;
if(errors === _errs424){
if(data181 && typeof data181 == "object" && !Array.isArray(data181)){
let missing35;
if(((((data181.input === undefined) && (missing35 = "input")) || ((data181.output === undefined) && (missing35 = "output"))) || ((data181.tokensReported === undefined) && (missing35 = "tokensReported"))) || ((data181.usdReported === undefined) && (missing35 = "usdReported"))){
const err360 = {};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
else {
if(data181.input !== undefined){
let data182 = data181.input;
const _errs426 = errors;
if(!((typeof data182 == "number") && (isFinite(data182)))){
const err361 = {};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
var valid72 = _errs426 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data181.output !== undefined){
let data183 = data181.output;
const _errs428 = errors;
if(!((typeof data183 == "number") && (isFinite(data183)))){
const err362 = {};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
var valid72 = _errs428 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data181.tokensReported !== undefined){
const _errs430 = errors;
if(typeof data181.tokensReported !== "boolean"){
const err363 = {};
if(vErrors === null){
vErrors = [err363];
}
else {
vErrors.push(err363);
}
errors++;
}
var valid72 = _errs430 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data181.usd !== undefined){
let data185 = data181.usd;
const _errs432 = errors;
if(errors === _errs432){
if((typeof data185 == "number") && (isFinite(data185))){
if(data185 < 0 || isNaN(data185)){
const err364 = {};
if(vErrors === null){
vErrors = [err364];
}
else {
vErrors.push(err364);
}
errors++;
}
}
else {
const err365 = {};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
}
var valid72 = _errs432 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data181.usdReported !== undefined){
const _errs434 = errors;
if(typeof data181.usdReported !== "boolean"){
const err366 = {};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
var valid72 = _errs434 === errors;
}
else {
var valid72 = true;
}
}
}
}
}
}
}
else {
const err367 = {};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
}
var valid62 = _errs424 === errors;
}
else {
var valid62 = true;
}
}
}
}
}
}
}
}
}
else {
const err368 = {};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
}
var _valid0 = _errs374 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 6];
}
else {
if(_valid0){
valid0 = true;
passing0 = 6;
}
const _errs436 = errors;
if(errors === _errs436){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing36;
if(((((((data.v === undefined) && (missing36 = "v")) || ((data.at === undefined) && (missing36 = "at"))) || ((data.type === undefined) && (missing36 = "type"))) || ((data.unit === undefined) && (missing36 = "unit"))) || ((data.reason === undefined) && (missing36 = "reason"))) || ((data.spend === undefined) && (missing36 = "spend"))){
const err369 = {};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
else {
if(data.v !== undefined){
let data187 = data.v;
const _errs438 = errors;
if(!((typeof data187 == "number") && (isFinite(data187)))){
const err370 = {};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
if(1 !== data187){
const err371 = {};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
var valid73 = _errs438 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.at !== undefined){
let data188 = data.at;
const _errs440 = errors;
if(!((typeof data188 == "number") && (isFinite(data188)))){
const err372 = {};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
var valid73 = _errs440 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.type !== undefined){
let data189 = data.type;
const _errs442 = errors;
if(typeof data189 !== "string"){
const err373 = {};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
if("lost" !== data189){
const err374 = {};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
var valid73 = _errs442 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.unit !== undefined){
const _errs444 = errors;
if(typeof data.unit !== "string"){
const err375 = {};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
var valid73 = _errs444 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.reason !== undefined){
const _errs446 = errors;
if(typeof data.reason !== "string"){
const err376 = {};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
var valid73 = _errs446 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data.spend !== undefined){
let data192 = data.spend;
const _errs448 = errors;
if(errors === _errs448){
if(data192 && typeof data192 == "object" && !Array.isArray(data192)){
let missing37;
if(((((data192.input === undefined) && (missing37 = "input")) || ((data192.output === undefined) && (missing37 = "output"))) || ((data192.tokensReported === undefined) && (missing37 = "tokensReported"))) || ((data192.usdReported === undefined) && (missing37 = "usdReported"))){
const err377 = {};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
else {
if(data192.input !== undefined){
let data193 = data192.input;
const _errs450 = errors;
if(!((typeof data193 == "number") && (isFinite(data193)))){
const err378 = {};
if(vErrors === null){
vErrors = [err378];
}
else {
vErrors.push(err378);
}
errors++;
}
var valid74 = _errs450 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data192.output !== undefined){
let data194 = data192.output;
const _errs452 = errors;
if(!((typeof data194 == "number") && (isFinite(data194)))){
const err379 = {};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
var valid74 = _errs452 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data192.tokensReported !== undefined){
const _errs454 = errors;
if(typeof data192.tokensReported !== "boolean"){
const err380 = {};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
var valid74 = _errs454 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data192.usd !== undefined){
let data196 = data192.usd;
const _errs456 = errors;
if(errors === _errs456){
if((typeof data196 == "number") && (isFinite(data196))){
if(data196 < 0 || isNaN(data196)){
const err381 = {};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
}
else {
const err382 = {};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
}
var valid74 = _errs456 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data192.usdReported !== undefined){
const _errs458 = errors;
if(typeof data192.usdReported !== "boolean"){
const err383 = {};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
var valid74 = _errs458 === errors;
}
else {
var valid74 = true;
}
}
}
}
}
}
}
else {
const err384 = {};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
}
var valid73 = _errs448 === errors;
}
else {
var valid73 = true;
}
}
}
}
}
}
}
}
else {
const err385 = {};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
}
var _valid0 = _errs436 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 7];
}
else {
if(_valid0){
valid0 = true;
passing0 = 7;
}
const _errs460 = errors;
if(errors === _errs460){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing38;
if((((((data.v === undefined) && (missing38 = "v")) || ((data.at === undefined) && (missing38 = "at"))) || ((data.type === undefined) && (missing38 = "type"))) || ((data.unit === undefined) && (missing38 = "unit"))) || ((data.throttled === undefined) && (missing38 = "throttled"))){
const err386 = {};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
else {
if(data.v !== undefined){
let data198 = data.v;
const _errs462 = errors;
if(!((typeof data198 == "number") && (isFinite(data198)))){
const err387 = {};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
if(1 !== data198){
const err388 = {};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
var valid75 = _errs462 === errors;
}
else {
var valid75 = true;
}
if(valid75){
if(data.at !== undefined){
let data199 = data.at;
const _errs464 = errors;
if(!((typeof data199 == "number") && (isFinite(data199)))){
const err389 = {};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
var valid75 = _errs464 === errors;
}
else {
var valid75 = true;
}
if(valid75){
if(data.type !== undefined){
let data200 = data.type;
const _errs466 = errors;
if(typeof data200 !== "string"){
const err390 = {};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
if("requeued" !== data200){
const err391 = {};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
var valid75 = _errs466 === errors;
}
else {
var valid75 = true;
}
if(valid75){
if(data.unit !== undefined){
const _errs468 = errors;
if(typeof data.unit !== "string"){
const err392 = {};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
var valid75 = _errs468 === errors;
}
else {
var valid75 = true;
}
if(valid75){
if(data.throttled !== undefined){
const _errs470 = errors;
if(typeof data.throttled !== "boolean"){
const err393 = {};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
var valid75 = _errs470 === errors;
}
else {
var valid75 = true;
}
if(valid75){
if(data.spend !== undefined){
let data203 = data.spend;
const _errs472 = errors;
if(errors === _errs472){
if(data203 && typeof data203 == "object" && !Array.isArray(data203)){
let missing39;
if(((((data203.input === undefined) && (missing39 = "input")) || ((data203.output === undefined) && (missing39 = "output"))) || ((data203.tokensReported === undefined) && (missing39 = "tokensReported"))) || ((data203.usdReported === undefined) && (missing39 = "usdReported"))){
const err394 = {};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
else {
if(data203.input !== undefined){
let data204 = data203.input;
const _errs474 = errors;
if(!((typeof data204 == "number") && (isFinite(data204)))){
const err395 = {};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
var valid76 = _errs474 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data203.output !== undefined){
let data205 = data203.output;
const _errs476 = errors;
if(!((typeof data205 == "number") && (isFinite(data205)))){
const err396 = {};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
var valid76 = _errs476 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data203.tokensReported !== undefined){
const _errs478 = errors;
if(typeof data203.tokensReported !== "boolean"){
const err397 = {};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
var valid76 = _errs478 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data203.usd !== undefined){
let data207 = data203.usd;
const _errs480 = errors;
if(errors === _errs480){
if((typeof data207 == "number") && (isFinite(data207))){
if(data207 < 0 || isNaN(data207)){
const err398 = {};
if(vErrors === null){
vErrors = [err398];
}
else {
vErrors.push(err398);
}
errors++;
}
}
else {
const err399 = {};
if(vErrors === null){
vErrors = [err399];
}
else {
vErrors.push(err399);
}
errors++;
}
}
var valid76 = _errs480 === errors;
}
else {
var valid76 = true;
}
if(valid76){
if(data203.usdReported !== undefined){
const _errs482 = errors;
if(typeof data203.usdReported !== "boolean"){
const err400 = {};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
var valid76 = _errs482 === errors;
}
else {
var valid76 = true;
}
}
}
}
}
}
}
else {
const err401 = {};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
}
var valid75 = _errs472 === errors;
}
else {
var valid75 = true;
}
}
}
}
}
}
}
}
else {
const err402 = {};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
}
var _valid0 = _errs460 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 8];
}
else {
if(_valid0){
valid0 = true;
passing0 = 8;
}
const _errs484 = errors;
if(errors === _errs484){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing40;
if(((((data.v === undefined) && (missing40 = "v")) || ((data.at === undefined) && (missing40 = "at"))) || ((data.type === undefined) && (missing40 = "type"))) || ((data.stop === undefined) && (missing40 = "stop"))){
const err403 = {};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
else {
if(data.v !== undefined){
let data209 = data.v;
const _errs486 = errors;
if(!((typeof data209 == "number") && (isFinite(data209)))){
const err404 = {};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
if(1 !== data209){
const err405 = {};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
var valid77 = _errs486 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.at !== undefined){
let data210 = data.at;
const _errs488 = errors;
if(!((typeof data210 == "number") && (isFinite(data210)))){
const err406 = {};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
var valid77 = _errs488 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.type !== undefined){
let data211 = data.type;
const _errs490 = errors;
if(typeof data211 !== "string"){
const err407 = {};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
if("stopped" !== data211){
const err408 = {};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
var valid77 = _errs490 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.stop !== undefined){
let data212 = data.stop;
const _errs492 = errors;
if(errors === _errs492){
if(data212 && typeof data212 == "object" && !Array.isArray(data212)){
let missing41;
if((data212.cause === undefined) && (missing41 = "cause")){
const err409 = {};
if(vErrors === null){
vErrors = [err409];
}
else {
vErrors.push(err409);
}
errors++;
}
else {
if(data212.cause !== undefined){
let data213 = data212.cause;
const _errs494 = errors;
if(typeof data213 !== "string"){
const err410 = {};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
if(!(((((((((data213 === "usage-limit") || (data213 === "rate-limit")) || (data213 === "unavailable")) || (data213 === "budget")) || (data213 === "interrupted")) || (data213 === "gate-red")) || (data213 === "too-costly")) || (data213 === "outage")) || (data213 === "sample"))){
const err411 = {};
if(vErrors === null){
vErrors = [err411];
}
else {
vErrors.push(err411);
}
errors++;
}
var valid78 = _errs494 === errors;
}
else {
var valid78 = true;
}
if(valid78){
if(data212.detail !== undefined){
const _errs496 = errors;
if(typeof data212.detail !== "string"){
const err412 = {};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
var valid78 = _errs496 === errors;
}
else {
var valid78 = true;
}
if(valid78){
if(data212.resetsAt !== undefined){
let data215 = data212.resetsAt;
const _errs498 = errors;
if(!((typeof data215 == "number") && (isFinite(data215)))){
const err413 = {};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
var valid78 = _errs498 === errors;
}
else {
var valid78 = true;
}
if(valid78){
if(data212.neededUsd !== undefined){
let data216 = data212.neededUsd;
const _errs500 = errors;
if(errors === _errs500){
if((typeof data216 == "number") && (isFinite(data216))){
if(data216 < 0 || isNaN(data216)){
const err414 = {};
if(vErrors === null){
vErrors = [err414];
}
else {
vErrors.push(err414);
}
errors++;
}
}
else {
const err415 = {};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
}
var valid78 = _errs500 === errors;
}
else {
var valid78 = true;
}
if(valid78){
if(data212.restUsd !== undefined){
let data217 = data212.restUsd;
const _errs502 = errors;
if(errors === _errs502){
if((typeof data217 == "number") && (isFinite(data217))){
if(data217 < 0 || isNaN(data217)){
const err416 = {};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
}
else {
const err417 = {};
if(vErrors === null){
vErrors = [err417];
}
else {
vErrors.push(err417);
}
errors++;
}
}
var valid78 = _errs502 === errors;
}
else {
var valid78 = true;
}
}
}
}
}
}
}
else {
const err418 = {};
if(vErrors === null){
vErrors = [err418];
}
else {
vErrors.push(err418);
}
errors++;
}
}
var valid77 = _errs492 === errors;
}
else {
var valid77 = true;
}
}
}
}
}
}
else {
const err419 = {};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
}
var _valid0 = _errs484 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 9];
}
else {
if(_valid0){
valid0 = true;
passing0 = 9;
}
const _errs504 = errors;
if(errors === _errs504){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing42;
if((((((data.v === undefined) && (missing42 = "v")) || ((data.at === undefined) && (missing42 = "at"))) || ((data.type === undefined) && (missing42 = "type"))) || ((data.when === undefined) && (missing42 = "when"))) || ((data.result === undefined) && (missing42 = "result"))){
const err420 = {};
if(vErrors === null){
vErrors = [err420];
}
else {
vErrors.push(err420);
}
errors++;
}
else {
if(data.v !== undefined){
let data218 = data.v;
const _errs506 = errors;
if(!((typeof data218 == "number") && (isFinite(data218)))){
const err421 = {};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
if(1 !== data218){
const err422 = {};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
var valid79 = _errs506 === errors;
}
else {
var valid79 = true;
}
if(valid79){
if(data.at !== undefined){
let data219 = data.at;
const _errs508 = errors;
if(!((typeof data219 == "number") && (isFinite(data219)))){
const err423 = {};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
var valid79 = _errs508 === errors;
}
else {
var valid79 = true;
}
if(valid79){
if(data.type !== undefined){
let data220 = data.type;
const _errs510 = errors;
if(typeof data220 !== "string"){
const err424 = {};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
if("gate" !== data220){
const err425 = {};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
var valid79 = _errs510 === errors;
}
else {
var valid79 = true;
}
if(valid79){
if(data.when !== undefined){
let data221 = data.when;
const _errs512 = errors;
if(typeof data221 !== "string"){
const err426 = {};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
if(!((((data221 === "before") || (data221 === "after")) || (data221 === "restored")) || (data221 === "trial"))){
const err427 = {};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
var valid79 = _errs512 === errors;
}
else {
var valid79 = true;
}
if(valid79){
if(data.result !== undefined){
let data222 = data.result;
const _errs514 = errors;
if(errors === _errs514){
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
let missing43;
if(((((data222.command === undefined) && (missing43 = "command")) || ((data222.status === undefined) && (missing43 = "status"))) || ((data222.exitCode === undefined) && (missing43 = "exitCode"))) || ((data222.output === undefined) && (missing43 = "output"))){
const err428 = {};
if(vErrors === null){
vErrors = [err428];
}
else {
vErrors.push(err428);
}
errors++;
}
else {
if(data222.command !== undefined){
const _errs516 = errors;
if(typeof data222.command !== "string"){
const err429 = {};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
var valid80 = _errs516 === errors;
}
else {
var valid80 = true;
}
if(valid80){
if(data222.status !== undefined){
let data224 = data222.status;
const _errs518 = errors;
if(typeof data224 !== "string"){
const err430 = {};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
if(!((((data224 === "green") || (data224 === "red")) || (data224 === "timeout")) || (data224 === "no-worse"))){
const err431 = {};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
var valid80 = _errs518 === errors;
}
else {
var valid80 = true;
}
if(valid80){
if(data222.exitCode !== undefined){
let data225 = data222.exitCode;
const _errs520 = errors;
const _errs521 = errors;
let valid81 = false;
const _errs522 = errors;
if(!(((typeof data225 == "number") && (!(data225 % 1) && !isNaN(data225))) && (isFinite(data225)))){
const err432 = {};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
if(errors === _errs522){
if((typeof data225 == "number") && (isFinite(data225))){
if(data225 > 9007199254740991 || isNaN(data225)){
const err433 = {};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
else {
if(data225 < -9007199254740991 || isNaN(data225)){
const err434 = {};
if(vErrors === null){
vErrors = [err434];
}
else {
vErrors.push(err434);
}
errors++;
}
}
}
}
var _valid11 = _errs522 === errors;
valid81 = valid81 || _valid11;
if(!valid81){
const _errs524 = errors;
if(data225 !== null){
const err435 = {};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
var _valid11 = _errs524 === errors;
valid81 = valid81 || _valid11;
}
if(!valid81){
const err436 = {};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
else {
errors = _errs521;
if(vErrors !== null){
if(_errs521){
vErrors.length = _errs521;
}
else {
vErrors = null;
}
}
}
var valid80 = _errs520 === errors;
}
else {
var valid80 = true;
}
if(valid80){
if(data222.output !== undefined){
const _errs526 = errors;
if(typeof data222.output !== "string"){
const err437 = {};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
var valid80 = _errs526 === errors;
}
else {
var valid80 = true;
}
if(valid80){
if(data222.whole !== undefined){
let data227 = data222.whole;
const _errs528 = errors;
const _errs529 = errors;
let valid82 = false;
const _errs530 = errors;
if(errors === _errs530){
if(Array.isArray(data227)){
if(data227.length > 3){
const err438 = {};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
else {
if(data227.length < 3){
const err439 = {};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
else {
const len23 = data227.length;
if(!(len23 <= 3)){
const err440 = {};
if(vErrors === null){
vErrors = [err440];
}
else {
vErrors.push(err440);
}
errors++;
}
else {
const len24 = data227.length;
if(len24 > 0){
let data228 = data227[0];
const _errs532 = errors;
if(!(((typeof data228 == "number") && (!(data228 % 1) && !isNaN(data228))) && (isFinite(data228)))){
const err441 = {};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
if(errors === _errs532){
if((typeof data228 == "number") && (isFinite(data228))){
if(data228 > 9007199254740991 || isNaN(data228)){
const err442 = {};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
else {
if(data228 < 0 || isNaN(data228)){
const err443 = {};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
}
}
}
var valid83 = _errs532 === errors;
}
if(valid83){
if(len24 > 1){
let data229 = data227[1];
const _errs534 = errors;
if(!(((typeof data229 == "number") && (!(data229 % 1) && !isNaN(data229))) && (isFinite(data229)))){
const err444 = {};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
if(errors === _errs534){
if((typeof data229 == "number") && (isFinite(data229))){
if(data229 > 9007199254740991 || isNaN(data229)){
const err445 = {};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
else {
if(data229 < 0 || isNaN(data229)){
const err446 = {};
if(vErrors === null){
vErrors = [err446];
}
else {
vErrors.push(err446);
}
errors++;
}
}
}
}
var valid83 = _errs534 === errors;
}
if(valid83){
if(len24 > 2){
let data230 = data227[2];
const _errs536 = errors;
if(!(((typeof data230 == "number") && (!(data230 % 1) && !isNaN(data230))) && (isFinite(data230)))){
const err447 = {};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
if(errors === _errs536){
if((typeof data230 == "number") && (isFinite(data230))){
if(data230 > 9007199254740991 || isNaN(data230)){
const err448 = {};
if(vErrors === null){
vErrors = [err448];
}
else {
vErrors.push(err448);
}
errors++;
}
else {
if(data230 < 0 || isNaN(data230)){
const err449 = {};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
}
}
}
var valid83 = _errs536 === errors;
}
}
}
}
}
}
}
else {
const err450 = {};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
}
var _valid12 = _errs530 === errors;
valid82 = valid82 || _valid12;
if(!valid82){
const _errs538 = errors;
if(errors === _errs538){
if(Array.isArray(data227)){
if(data227.length > 2){
const err451 = {};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
else {
if(data227.length < 2){
const err452 = {};
if(vErrors === null){
vErrors = [err452];
}
else {
vErrors.push(err452);
}
errors++;
}
else {
const len25 = data227.length;
if(!(len25 <= 2)){
const err453 = {};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
else {
const len26 = data227.length;
if(len26 > 0){
let data231 = data227[0];
const _errs540 = errors;
if(!(((typeof data231 == "number") && (!(data231 % 1) && !isNaN(data231))) && (isFinite(data231)))){
const err454 = {};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
if(errors === _errs540){
if((typeof data231 == "number") && (isFinite(data231))){
if(data231 > 9007199254740991 || isNaN(data231)){
const err455 = {};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
else {
if(data231 < 0 || isNaN(data231)){
const err456 = {};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
}
}
}
var valid84 = _errs540 === errors;
}
if(valid84){
if(len26 > 1){
let data232 = data227[1];
const _errs542 = errors;
if(!(((typeof data232 == "number") && (!(data232 % 1) && !isNaN(data232))) && (isFinite(data232)))){
const err457 = {};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
if(errors === _errs542){
if((typeof data232 == "number") && (isFinite(data232))){
if(data232 > 9007199254740991 || isNaN(data232)){
const err458 = {};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
else {
if(data232 < 0 || isNaN(data232)){
const err459 = {};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
}
}
}
var valid84 = _errs542 === errors;
}
}
}
}
}
}
else {
const err460 = {};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
}
var _valid12 = _errs538 === errors;
valid82 = valid82 || _valid12;
}
if(!valid82){
const err461 = {};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
else {
errors = _errs529;
if(vErrors !== null){
if(_errs529){
vErrors.length = _errs529;
}
else {
vErrors = null;
}
}
}
var valid80 = _errs528 === errors;
}
else {
var valid80 = true;
}
}
}
}
}
}
}
else {
const err462 = {};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
}
var valid79 = _errs514 === errors;
}
else {
var valid79 = true;
}
}
}
}
}
}
}
else {
const err463 = {};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
}
var _valid0 = _errs504 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 10];
}
else {
if(_valid0){
valid0 = true;
passing0 = 10;
}
const _errs544 = errors;
if(errors === _errs544){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing44;
if((((((((data.v === undefined) && (missing44 = "v")) || ((data.at === undefined) && (missing44 = "at"))) || ((data.type === undefined) && (missing44 = "type"))) || ((data.writes === undefined) && (missing44 = "writes"))) || ((data.folders === undefined) && (missing44 = "folders"))) || ((data.flagged === undefined) && (missing44 = "flagged"))) || ((data.violations === undefined) && (missing44 = "violations"))){
const err464 = {};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
else {
if(data.v !== undefined){
let data233 = data.v;
const _errs546 = errors;
if(!((typeof data233 == "number") && (isFinite(data233)))){
const err465 = {};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
if(1 !== data233){
const err466 = {};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
var valid85 = _errs546 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.at !== undefined){
let data234 = data.at;
const _errs548 = errors;
if(!((typeof data234 == "number") && (isFinite(data234)))){
const err467 = {};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
var valid85 = _errs548 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.type !== undefined){
let data235 = data.type;
const _errs550 = errors;
if(typeof data235 !== "string"){
const err468 = {};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
if("applying" !== data235){
const err469 = {};
if(vErrors === null){
vErrors = [err469];
}
else {
vErrors.push(err469);
}
errors++;
}
var valid85 = _errs550 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.gate !== undefined){
const _errs552 = errors;
if(typeof data.gate !== "string"){
const err470 = {};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
var valid85 = _errs552 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.check !== undefined){
const _errs554 = errors;
if(typeof data.check !== "string"){
const err471 = {};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
var valid85 = _errs554 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.format !== undefined){
const _errs556 = errors;
if(typeof data.format !== "string"){
const err472 = {};
if(vErrors === null){
vErrors = [err472];
}
else {
vErrors.push(err472);
}
errors++;
}
var valid85 = _errs556 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.except !== undefined){
let data239 = data.except;
const _errs558 = errors;
if(errors === _errs558){
if(Array.isArray(data239)){
var valid86 = true;
const len27 = data239.length;
for(let i19=0; i19<len27; i19++){
const _errs560 = errors;
if(typeof data239[i19] !== "string"){
const err473 = {};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
var valid86 = _errs560 === errors;
if(!valid86){
break;
}
}
}
else {
const err474 = {};
if(vErrors === null){
vErrors = [err474];
}
else {
vErrors.push(err474);
}
errors++;
}
}
var valid85 = _errs558 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.excepted !== undefined){
let data241 = data.excepted;
const _errs562 = errors;
if(errors === _errs562){
if(Array.isArray(data241)){
var valid87 = true;
const len28 = data241.length;
for(let i20=0; i20<len28; i20++){
const _errs564 = errors;
if(typeof data241[i20] !== "string"){
const err475 = {};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
var valid87 = _errs564 === errors;
if(!valid87){
break;
}
}
}
else {
const err476 = {};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
}
var valid85 = _errs562 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.partial !== undefined){
const _errs566 = errors;
if(typeof data.partial !== "boolean"){
const err477 = {};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
var valid85 = _errs566 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.trial !== undefined){
const _errs568 = errors;
if(typeof data.trial !== "boolean"){
const err478 = {};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
var valid85 = _errs568 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.head !== undefined){
const _errs570 = errors;
if(typeof data.head !== "string"){
const err479 = {};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
var valid85 = _errs570 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.writes !== undefined){
let data246 = data.writes;
const _errs572 = errors;
if(errors === _errs572){
if(Array.isArray(data246)){
var valid88 = true;
const len29 = data246.length;
for(let i21=0; i21<len29; i21++){
let data247 = data246[i21];
const _errs574 = errors;
if(errors === _errs574){
if(data247 && typeof data247 == "object" && !Array.isArray(data247)){
let missing45;
if((((data247.file === undefined) && (missing45 = "file")) || ((data247.before === undefined) && (missing45 = "before"))) || ((data247.after === undefined) && (missing45 = "after"))){
const err480 = {};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
else {
if(data247.file !== undefined){
const _errs576 = errors;
if(typeof data247.file !== "string"){
const err481 = {};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
var valid89 = _errs576 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data247.before !== undefined){
let data249 = data247.before;
const _errs578 = errors;
const _errs579 = errors;
let valid90 = false;
const _errs580 = errors;
const _errs581 = errors;
let valid91 = false;
const _errs582 = errors;
if(errors === _errs582){
if(Array.isArray(data249)){
if(data249.length > 3){
const err482 = {};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
else {
if(data249.length < 3){
const err483 = {};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
else {
const len30 = data249.length;
if(!(len30 <= 3)){
const err484 = {};
if(vErrors === null){
vErrors = [err484];
}
else {
vErrors.push(err484);
}
errors++;
}
else {
const len31 = data249.length;
if(len31 > 0){
let data250 = data249[0];
const _errs584 = errors;
if(!(((typeof data250 == "number") && (!(data250 % 1) && !isNaN(data250))) && (isFinite(data250)))){
const err485 = {};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
if(errors === _errs584){
if((typeof data250 == "number") && (isFinite(data250))){
if(data250 > 9007199254740991 || isNaN(data250)){
const err486 = {};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
else {
if(data250 < 0 || isNaN(data250)){
const err487 = {};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
}
}
}
var valid92 = _errs584 === errors;
}
if(valid92){
if(len31 > 1){
let data251 = data249[1];
const _errs586 = errors;
if(!(((typeof data251 == "number") && (!(data251 % 1) && !isNaN(data251))) && (isFinite(data251)))){
const err488 = {};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
if(errors === _errs586){
if((typeof data251 == "number") && (isFinite(data251))){
if(data251 > 9007199254740991 || isNaN(data251)){
const err489 = {};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
else {
if(data251 < 0 || isNaN(data251)){
const err490 = {};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
}
}
}
var valid92 = _errs586 === errors;
}
if(valid92){
if(len31 > 2){
let data252 = data249[2];
const _errs588 = errors;
if(!(((typeof data252 == "number") && (!(data252 % 1) && !isNaN(data252))) && (isFinite(data252)))){
const err491 = {};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
if(errors === _errs588){
if((typeof data252 == "number") && (isFinite(data252))){
if(data252 > 9007199254740991 || isNaN(data252)){
const err492 = {};
if(vErrors === null){
vErrors = [err492];
}
else {
vErrors.push(err492);
}
errors++;
}
else {
if(data252 < 0 || isNaN(data252)){
const err493 = {};
if(vErrors === null){
vErrors = [err493];
}
else {
vErrors.push(err493);
}
errors++;
}
}
}
}
var valid92 = _errs588 === errors;
}
}
}
}
}
}
}
else {
const err494 = {};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
}
var _valid14 = _errs582 === errors;
valid91 = valid91 || _valid14;
if(!valid91){
const _errs590 = errors;
if(errors === _errs590){
if(Array.isArray(data249)){
if(data249.length > 2){
const err495 = {};
if(vErrors === null){
vErrors = [err495];
}
else {
vErrors.push(err495);
}
errors++;
}
else {
if(data249.length < 2){
const err496 = {};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
else {
const len32 = data249.length;
if(!(len32 <= 2)){
const err497 = {};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
else {
const len33 = data249.length;
if(len33 > 0){
let data253 = data249[0];
const _errs592 = errors;
if(!(((typeof data253 == "number") && (!(data253 % 1) && !isNaN(data253))) && (isFinite(data253)))){
const err498 = {};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
if(errors === _errs592){
if((typeof data253 == "number") && (isFinite(data253))){
if(data253 > 9007199254740991 || isNaN(data253)){
const err499 = {};
if(vErrors === null){
vErrors = [err499];
}
else {
vErrors.push(err499);
}
errors++;
}
else {
if(data253 < 0 || isNaN(data253)){
const err500 = {};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
}
}
}
var valid93 = _errs592 === errors;
}
if(valid93){
if(len33 > 1){
let data254 = data249[1];
const _errs594 = errors;
if(!(((typeof data254 == "number") && (!(data254 % 1) && !isNaN(data254))) && (isFinite(data254)))){
const err501 = {};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
if(errors === _errs594){
if((typeof data254 == "number") && (isFinite(data254))){
if(data254 > 9007199254740991 || isNaN(data254)){
const err502 = {};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
else {
if(data254 < 0 || isNaN(data254)){
const err503 = {};
if(vErrors === null){
vErrors = [err503];
}
else {
vErrors.push(err503);
}
errors++;
}
}
}
}
var valid93 = _errs594 === errors;
}
}
}
}
}
}
else {
const err504 = {};
if(vErrors === null){
vErrors = [err504];
}
else {
vErrors.push(err504);
}
errors++;
}
}
var _valid14 = _errs590 === errors;
valid91 = valid91 || _valid14;
}
if(!valid91){
const err505 = {};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
else {
errors = _errs581;
if(vErrors !== null){
if(_errs581){
vErrors.length = _errs581;
}
else {
vErrors = null;
}
}
}
var _valid13 = _errs580 === errors;
valid90 = valid90 || _valid13;
if(!valid90){
const _errs596 = errors;
if(data249 !== null){
const err506 = {};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
}
errors++;
}
var _valid13 = _errs596 === errors;
valid90 = valid90 || _valid13;
}
if(!valid90){
const err507 = {};
if(vErrors === null){
vErrors = [err507];
}
else {
vErrors.push(err507);
}
errors++;
}
else {
errors = _errs579;
if(vErrors !== null){
if(_errs579){
vErrors.length = _errs579;
}
else {
vErrors = null;
}
}
}
var valid89 = _errs578 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data247.after !== undefined){
let data255 = data247.after;
const _errs598 = errors;
const _errs599 = errors;
let valid94 = false;
const _errs600 = errors;
const _errs601 = errors;
let valid95 = false;
const _errs602 = errors;
if(errors === _errs602){
if(Array.isArray(data255)){
if(data255.length > 3){
const err508 = {};
if(vErrors === null){
vErrors = [err508];
}
else {
vErrors.push(err508);
}
errors++;
}
else {
if(data255.length < 3){
const err509 = {};
if(vErrors === null){
vErrors = [err509];
}
else {
vErrors.push(err509);
}
errors++;
}
else {
const len34 = data255.length;
if(!(len34 <= 3)){
const err510 = {};
if(vErrors === null){
vErrors = [err510];
}
else {
vErrors.push(err510);
}
errors++;
}
else {
const len35 = data255.length;
if(len35 > 0){
let data256 = data255[0];
const _errs604 = errors;
if(!(((typeof data256 == "number") && (!(data256 % 1) && !isNaN(data256))) && (isFinite(data256)))){
const err511 = {};
if(vErrors === null){
vErrors = [err511];
}
else {
vErrors.push(err511);
}
errors++;
}
if(errors === _errs604){
if((typeof data256 == "number") && (isFinite(data256))){
if(data256 > 9007199254740991 || isNaN(data256)){
const err512 = {};
if(vErrors === null){
vErrors = [err512];
}
else {
vErrors.push(err512);
}
errors++;
}
else {
if(data256 < 0 || isNaN(data256)){
const err513 = {};
if(vErrors === null){
vErrors = [err513];
}
else {
vErrors.push(err513);
}
errors++;
}
}
}
}
var valid96 = _errs604 === errors;
}
if(valid96){
if(len35 > 1){
let data257 = data255[1];
const _errs606 = errors;
if(!(((typeof data257 == "number") && (!(data257 % 1) && !isNaN(data257))) && (isFinite(data257)))){
const err514 = {};
if(vErrors === null){
vErrors = [err514];
}
else {
vErrors.push(err514);
}
errors++;
}
if(errors === _errs606){
if((typeof data257 == "number") && (isFinite(data257))){
if(data257 > 9007199254740991 || isNaN(data257)){
const err515 = {};
if(vErrors === null){
vErrors = [err515];
}
else {
vErrors.push(err515);
}
errors++;
}
else {
if(data257 < 0 || isNaN(data257)){
const err516 = {};
if(vErrors === null){
vErrors = [err516];
}
else {
vErrors.push(err516);
}
errors++;
}
}
}
}
var valid96 = _errs606 === errors;
}
if(valid96){
if(len35 > 2){
let data258 = data255[2];
const _errs608 = errors;
if(!(((typeof data258 == "number") && (!(data258 % 1) && !isNaN(data258))) && (isFinite(data258)))){
const err517 = {};
if(vErrors === null){
vErrors = [err517];
}
else {
vErrors.push(err517);
}
errors++;
}
if(errors === _errs608){
if((typeof data258 == "number") && (isFinite(data258))){
if(data258 > 9007199254740991 || isNaN(data258)){
const err518 = {};
if(vErrors === null){
vErrors = [err518];
}
else {
vErrors.push(err518);
}
errors++;
}
else {
if(data258 < 0 || isNaN(data258)){
const err519 = {};
if(vErrors === null){
vErrors = [err519];
}
else {
vErrors.push(err519);
}
errors++;
}
}
}
}
var valid96 = _errs608 === errors;
}
}
}
}
}
}
}
else {
const err520 = {};
if(vErrors === null){
vErrors = [err520];
}
else {
vErrors.push(err520);
}
errors++;
}
}
var _valid16 = _errs602 === errors;
valid95 = valid95 || _valid16;
if(!valid95){
const _errs610 = errors;
if(errors === _errs610){
if(Array.isArray(data255)){
if(data255.length > 2){
const err521 = {};
if(vErrors === null){
vErrors = [err521];
}
else {
vErrors.push(err521);
}
errors++;
}
else {
if(data255.length < 2){
const err522 = {};
if(vErrors === null){
vErrors = [err522];
}
else {
vErrors.push(err522);
}
errors++;
}
else {
const len36 = data255.length;
if(!(len36 <= 2)){
const err523 = {};
if(vErrors === null){
vErrors = [err523];
}
else {
vErrors.push(err523);
}
errors++;
}
else {
const len37 = data255.length;
if(len37 > 0){
let data259 = data255[0];
const _errs612 = errors;
if(!(((typeof data259 == "number") && (!(data259 % 1) && !isNaN(data259))) && (isFinite(data259)))){
const err524 = {};
if(vErrors === null){
vErrors = [err524];
}
else {
vErrors.push(err524);
}
errors++;
}
if(errors === _errs612){
if((typeof data259 == "number") && (isFinite(data259))){
if(data259 > 9007199254740991 || isNaN(data259)){
const err525 = {};
if(vErrors === null){
vErrors = [err525];
}
else {
vErrors.push(err525);
}
errors++;
}
else {
if(data259 < 0 || isNaN(data259)){
const err526 = {};
if(vErrors === null){
vErrors = [err526];
}
else {
vErrors.push(err526);
}
errors++;
}
}
}
}
var valid97 = _errs612 === errors;
}
if(valid97){
if(len37 > 1){
let data260 = data255[1];
const _errs614 = errors;
if(!(((typeof data260 == "number") && (!(data260 % 1) && !isNaN(data260))) && (isFinite(data260)))){
const err527 = {};
if(vErrors === null){
vErrors = [err527];
}
else {
vErrors.push(err527);
}
errors++;
}
if(errors === _errs614){
if((typeof data260 == "number") && (isFinite(data260))){
if(data260 > 9007199254740991 || isNaN(data260)){
const err528 = {};
if(vErrors === null){
vErrors = [err528];
}
else {
vErrors.push(err528);
}
errors++;
}
else {
if(data260 < 0 || isNaN(data260)){
const err529 = {};
if(vErrors === null){
vErrors = [err529];
}
else {
vErrors.push(err529);
}
errors++;
}
}
}
}
var valid97 = _errs614 === errors;
}
}
}
}
}
}
else {
const err530 = {};
if(vErrors === null){
vErrors = [err530];
}
else {
vErrors.push(err530);
}
errors++;
}
}
var _valid16 = _errs610 === errors;
valid95 = valid95 || _valid16;
}
if(!valid95){
const err531 = {};
if(vErrors === null){
vErrors = [err531];
}
else {
vErrors.push(err531);
}
errors++;
}
else {
errors = _errs601;
if(vErrors !== null){
if(_errs601){
vErrors.length = _errs601;
}
else {
vErrors = null;
}
}
}
var _valid15 = _errs600 === errors;
valid94 = valid94 || _valid15;
if(!valid94){
const _errs616 = errors;
if(data255 !== null){
const err532 = {};
if(vErrors === null){
vErrors = [err532];
}
else {
vErrors.push(err532);
}
errors++;
}
var _valid15 = _errs616 === errors;
valid94 = valid94 || _valid15;
}
if(!valid94){
const err533 = {};
if(vErrors === null){
vErrors = [err533];
}
else {
vErrors.push(err533);
}
errors++;
}
else {
errors = _errs599;
if(vErrors !== null){
if(_errs599){
vErrors.length = _errs599;
}
else {
vErrors = null;
}
}
}
var valid89 = _errs598 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data247.of !== undefined){
const _errs618 = errors;
if(typeof data247.of !== "string"){
const err534 = {};
if(vErrors === null){
vErrors = [err534];
}
else {
vErrors.push(err534);
}
errors++;
}
var valid89 = _errs618 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data247.mode !== undefined){
let data262 = data247.mode;
const _errs620 = errors;
if(!(((typeof data262 == "number") && (!(data262 % 1) && !isNaN(data262))) && (isFinite(data262)))){
const err535 = {};
if(vErrors === null){
vErrors = [err535];
}
else {
vErrors.push(err535);
}
errors++;
}
if(errors === _errs620){
if((typeof data262 == "number") && (isFinite(data262))){
if(data262 > 9007199254740991 || isNaN(data262)){
const err536 = {};
if(vErrors === null){
vErrors = [err536];
}
else {
vErrors.push(err536);
}
errors++;
}
else {
if(data262 < 0 || isNaN(data262)){
const err537 = {};
if(vErrors === null){
vErrors = [err537];
}
else {
vErrors.push(err537);
}
errors++;
}
}
}
}
var valid89 = _errs620 === errors;
}
else {
var valid89 = true;
}
}
}
}
}
}
}
else {
const err538 = {};
if(vErrors === null){
vErrors = [err538];
}
else {
vErrors.push(err538);
}
errors++;
}
}
var valid88 = _errs574 === errors;
if(!valid88){
break;
}
}
}
else {
const err539 = {};
if(vErrors === null){
vErrors = [err539];
}
else {
vErrors.push(err539);
}
errors++;
}
}
var valid85 = _errs572 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.folders !== undefined){
let data263 = data.folders;
const _errs622 = errors;
if(errors === _errs622){
if(Array.isArray(data263)){
var valid98 = true;
const len38 = data263.length;
for(let i22=0; i22<len38; i22++){
const _errs624 = errors;
if(typeof data263[i22] !== "string"){
const err540 = {};
if(vErrors === null){
vErrors = [err540];
}
else {
vErrors.push(err540);
}
errors++;
}
var valid98 = _errs624 === errors;
if(!valid98){
break;
}
}
}
else {
const err541 = {};
if(vErrors === null){
vErrors = [err541];
}
else {
vErrors.push(err541);
}
errors++;
}
}
var valid85 = _errs622 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.flagged !== undefined){
let data265 = data.flagged;
const _errs626 = errors;
if(errors === _errs626){
if(Array.isArray(data265)){
var valid99 = true;
const len39 = data265.length;
for(let i23=0; i23<len39; i23++){
let data266 = data265[i23];
const _errs628 = errors;
if(errors === _errs628){
if(data266 && typeof data266 == "object" && !Array.isArray(data266)){
let missing46;
if(((data266.spot === undefined) && (missing46 = "spot")) || ((data266.reason === undefined) && (missing46 = "reason"))){
const err542 = {};
if(vErrors === null){
vErrors = [err542];
}
else {
vErrors.push(err542);
}
errors++;
}
else {
if(data266.spot !== undefined){
const _errs630 = errors;
if(typeof data266.spot !== "string"){
const err543 = {};
if(vErrors === null){
vErrors = [err543];
}
else {
vErrors.push(err543);
}
errors++;
}
var valid100 = _errs630 === errors;
}
else {
var valid100 = true;
}
if(valid100){
if(data266.reason !== undefined){
const _errs632 = errors;
if(typeof data266.reason !== "string"){
const err544 = {};
if(vErrors === null){
vErrors = [err544];
}
else {
vErrors.push(err544);
}
errors++;
}
var valid100 = _errs632 === errors;
}
else {
var valid100 = true;
}
}
}
}
else {
const err545 = {};
if(vErrors === null){
vErrors = [err545];
}
else {
vErrors.push(err545);
}
errors++;
}
}
var valid99 = _errs628 === errors;
if(!valid99){
break;
}
}
}
else {
const err546 = {};
if(vErrors === null){
vErrors = [err546];
}
else {
vErrors.push(err546);
}
errors++;
}
}
var valid85 = _errs626 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data.violations !== undefined){
let data269 = data.violations;
const _errs634 = errors;
if(errors === _errs634){
if(Array.isArray(data269)){
var valid101 = true;
const len40 = data269.length;
for(let i24=0; i24<len40; i24++){
let data270 = data269[i24];
const _errs636 = errors;
if(errors === _errs636){
if(data270 && typeof data270 == "object" && !Array.isArray(data270)){
let missing47;
if((((data270.file === undefined) && (missing47 = "file")) || ((data270.line === undefined) && (missing47 = "line"))) || ((data270.rule === undefined) && (missing47 = "rule"))){
const err547 = {};
if(vErrors === null){
vErrors = [err547];
}
else {
vErrors.push(err547);
}
errors++;
}
else {
if(data270.file !== undefined){
const _errs638 = errors;
if(typeof data270.file !== "string"){
const err548 = {};
if(vErrors === null){
vErrors = [err548];
}
else {
vErrors.push(err548);
}
errors++;
}
var valid102 = _errs638 === errors;
}
else {
var valid102 = true;
}
if(valid102){
if(data270.line !== undefined){
let data272 = data270.line;
const _errs640 = errors;
if(!(((typeof data272 == "number") && (!(data272 % 1) && !isNaN(data272))) && (isFinite(data272)))){
const err549 = {};
if(vErrors === null){
vErrors = [err549];
}
else {
vErrors.push(err549);
}
errors++;
}
if(errors === _errs640){
if((typeof data272 == "number") && (isFinite(data272))){
if(data272 > 9007199254740991 || isNaN(data272)){
const err550 = {};
if(vErrors === null){
vErrors = [err550];
}
else {
vErrors.push(err550);
}
errors++;
}
else {
if(data272 < 0 || isNaN(data272)){
const err551 = {};
if(vErrors === null){
vErrors = [err551];
}
else {
vErrors.push(err551);
}
errors++;
}
}
}
}
var valid102 = _errs640 === errors;
}
else {
var valid102 = true;
}
if(valid102){
if(data270.rule !== undefined){
const _errs642 = errors;
if(typeof data270.rule !== "string"){
const err552 = {};
if(vErrors === null){
vErrors = [err552];
}
else {
vErrors.push(err552);
}
errors++;
}
var valid102 = _errs642 === errors;
}
else {
var valid102 = true;
}
}
}
}
}
else {
const err553 = {};
if(vErrors === null){
vErrors = [err553];
}
else {
vErrors.push(err553);
}
errors++;
}
}
var valid101 = _errs636 === errors;
if(!valid101){
break;
}
}
}
else {
const err554 = {};
if(vErrors === null){
vErrors = [err554];
}
else {
vErrors.push(err554);
}
errors++;
}
}
var valid85 = _errs634 === errors;
}
else {
var valid85 = true;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err555 = {};
if(vErrors === null){
vErrors = [err555];
}
else {
vErrors.push(err555);
}
errors++;
}
}
var _valid0 = _errs544 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 11];
}
else {
if(_valid0){
valid0 = true;
passing0 = 11;
}
const _errs644 = errors;
if(errors === _errs644){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing48;
if((((data.v === undefined) && (missing48 = "v")) || ((data.at === undefined) && (missing48 = "at"))) || ((data.type === undefined) && (missing48 = "type"))){
const err556 = {};
if(vErrors === null){
vErrors = [err556];
}
else {
vErrors.push(err556);
}
errors++;
}
else {
if(data.v !== undefined){
let data274 = data.v;
const _errs646 = errors;
if(!((typeof data274 == "number") && (isFinite(data274)))){
const err557 = {};
if(vErrors === null){
vErrors = [err557];
}
else {
vErrors.push(err557);
}
errors++;
}
if(1 !== data274){
const err558 = {};
if(vErrors === null){
vErrors = [err558];
}
else {
vErrors.push(err558);
}
errors++;
}
var valid103 = _errs646 === errors;
}
else {
var valid103 = true;
}
if(valid103){
if(data.at !== undefined){
let data275 = data.at;
const _errs648 = errors;
if(!((typeof data275 == "number") && (isFinite(data275)))){
const err559 = {};
if(vErrors === null){
vErrors = [err559];
}
else {
vErrors.push(err559);
}
errors++;
}
var valid103 = _errs648 === errors;
}
else {
var valid103 = true;
}
if(valid103){
if(data.type !== undefined){
let data276 = data.type;
const _errs650 = errors;
if(typeof data276 !== "string"){
const err560 = {};
if(vErrors === null){
vErrors = [err560];
}
else {
vErrors.push(err560);
}
errors++;
}
if("formatting" !== data276){
const err561 = {};
if(vErrors === null){
vErrors = [err561];
}
else {
vErrors.push(err561);
}
errors++;
}
var valid103 = _errs650 === errors;
}
else {
var valid103 = true;
}
}
}
}
}
else {
const err562 = {};
if(vErrors === null){
vErrors = [err562];
}
else {
vErrors.push(err562);
}
errors++;
}
}
var _valid0 = _errs644 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 12];
}
else {
if(_valid0){
valid0 = true;
passing0 = 12;
}
const _errs652 = errors;
if(errors === _errs652){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing49;
if(((((data.v === undefined) && (missing49 = "v")) || ((data.at === undefined) && (missing49 = "at"))) || ((data.type === undefined) && (missing49 = "type"))) || ((data.writes === undefined) && (missing49 = "writes"))){
const err563 = {};
if(vErrors === null){
vErrors = [err563];
}
else {
vErrors.push(err563);
}
errors++;
}
else {
if(data.v !== undefined){
let data277 = data.v;
const _errs654 = errors;
if(!((typeof data277 == "number") && (isFinite(data277)))){
const err564 = {};
if(vErrors === null){
vErrors = [err564];
}
else {
vErrors.push(err564);
}
errors++;
}
if(1 !== data277){
const err565 = {};
if(vErrors === null){
vErrors = [err565];
}
else {
vErrors.push(err565);
}
errors++;
}
var valid104 = _errs654 === errors;
}
else {
var valid104 = true;
}
if(valid104){
if(data.at !== undefined){
let data278 = data.at;
const _errs656 = errors;
if(!((typeof data278 == "number") && (isFinite(data278)))){
const err566 = {};
if(vErrors === null){
vErrors = [err566];
}
else {
vErrors.push(err566);
}
errors++;
}
var valid104 = _errs656 === errors;
}
else {
var valid104 = true;
}
if(valid104){
if(data.type !== undefined){
let data279 = data.type;
const _errs658 = errors;
if(typeof data279 !== "string"){
const err567 = {};
if(vErrors === null){
vErrors = [err567];
}
else {
vErrors.push(err567);
}
errors++;
}
if("formatted" !== data279){
const err568 = {};
if(vErrors === null){
vErrors = [err568];
}
else {
vErrors.push(err568);
}
errors++;
}
var valid104 = _errs658 === errors;
}
else {
var valid104 = true;
}
if(valid104){
if(data.writes !== undefined){
let data280 = data.writes;
const _errs660 = errors;
if(errors === _errs660){
if(Array.isArray(data280)){
var valid105 = true;
const len41 = data280.length;
for(let i25=0; i25<len41; i25++){
let data281 = data280[i25];
const _errs662 = errors;
if(errors === _errs662){
if(data281 && typeof data281 == "object" && !Array.isArray(data281)){
let missing50;
if((((data281.file === undefined) && (missing50 = "file")) || ((data281.before === undefined) && (missing50 = "before"))) || ((data281.after === undefined) && (missing50 = "after"))){
const err569 = {};
if(vErrors === null){
vErrors = [err569];
}
else {
vErrors.push(err569);
}
errors++;
}
else {
if(data281.file !== undefined){
const _errs664 = errors;
if(typeof data281.file !== "string"){
const err570 = {};
if(vErrors === null){
vErrors = [err570];
}
else {
vErrors.push(err570);
}
errors++;
}
var valid106 = _errs664 === errors;
}
else {
var valid106 = true;
}
if(valid106){
if(data281.before !== undefined){
let data283 = data281.before;
const _errs666 = errors;
const _errs667 = errors;
let valid107 = false;
const _errs668 = errors;
const _errs669 = errors;
let valid108 = false;
const _errs670 = errors;
if(errors === _errs670){
if(Array.isArray(data283)){
if(data283.length > 3){
const err571 = {};
if(vErrors === null){
vErrors = [err571];
}
else {
vErrors.push(err571);
}
errors++;
}
else {
if(data283.length < 3){
const err572 = {};
if(vErrors === null){
vErrors = [err572];
}
else {
vErrors.push(err572);
}
errors++;
}
else {
const len42 = data283.length;
if(!(len42 <= 3)){
const err573 = {};
if(vErrors === null){
vErrors = [err573];
}
else {
vErrors.push(err573);
}
errors++;
}
else {
const len43 = data283.length;
if(len43 > 0){
let data284 = data283[0];
const _errs672 = errors;
if(!(((typeof data284 == "number") && (!(data284 % 1) && !isNaN(data284))) && (isFinite(data284)))){
const err574 = {};
if(vErrors === null){
vErrors = [err574];
}
else {
vErrors.push(err574);
}
errors++;
}
if(errors === _errs672){
if((typeof data284 == "number") && (isFinite(data284))){
if(data284 > 9007199254740991 || isNaN(data284)){
const err575 = {};
if(vErrors === null){
vErrors = [err575];
}
else {
vErrors.push(err575);
}
errors++;
}
else {
if(data284 < 0 || isNaN(data284)){
const err576 = {};
if(vErrors === null){
vErrors = [err576];
}
else {
vErrors.push(err576);
}
errors++;
}
}
}
}
var valid109 = _errs672 === errors;
}
if(valid109){
if(len43 > 1){
let data285 = data283[1];
const _errs674 = errors;
if(!(((typeof data285 == "number") && (!(data285 % 1) && !isNaN(data285))) && (isFinite(data285)))){
const err577 = {};
if(vErrors === null){
vErrors = [err577];
}
else {
vErrors.push(err577);
}
errors++;
}
if(errors === _errs674){
if((typeof data285 == "number") && (isFinite(data285))){
if(data285 > 9007199254740991 || isNaN(data285)){
const err578 = {};
if(vErrors === null){
vErrors = [err578];
}
else {
vErrors.push(err578);
}
errors++;
}
else {
if(data285 < 0 || isNaN(data285)){
const err579 = {};
if(vErrors === null){
vErrors = [err579];
}
else {
vErrors.push(err579);
}
errors++;
}
}
}
}
var valid109 = _errs674 === errors;
}
if(valid109){
if(len43 > 2){
let data286 = data283[2];
const _errs676 = errors;
if(!(((typeof data286 == "number") && (!(data286 % 1) && !isNaN(data286))) && (isFinite(data286)))){
const err580 = {};
if(vErrors === null){
vErrors = [err580];
}
else {
vErrors.push(err580);
}
errors++;
}
if(errors === _errs676){
if((typeof data286 == "number") && (isFinite(data286))){
if(data286 > 9007199254740991 || isNaN(data286)){
const err581 = {};
if(vErrors === null){
vErrors = [err581];
}
else {
vErrors.push(err581);
}
errors++;
}
else {
if(data286 < 0 || isNaN(data286)){
const err582 = {};
if(vErrors === null){
vErrors = [err582];
}
else {
vErrors.push(err582);
}
errors++;
}
}
}
}
var valid109 = _errs676 === errors;
}
}
}
}
}
}
}
else {
const err583 = {};
if(vErrors === null){
vErrors = [err583];
}
else {
vErrors.push(err583);
}
errors++;
}
}
var _valid18 = _errs670 === errors;
valid108 = valid108 || _valid18;
if(!valid108){
const _errs678 = errors;
if(errors === _errs678){
if(Array.isArray(data283)){
if(data283.length > 2){
const err584 = {};
if(vErrors === null){
vErrors = [err584];
}
else {
vErrors.push(err584);
}
errors++;
}
else {
if(data283.length < 2){
const err585 = {};
if(vErrors === null){
vErrors = [err585];
}
else {
vErrors.push(err585);
}
errors++;
}
else {
const len44 = data283.length;
if(!(len44 <= 2)){
const err586 = {};
if(vErrors === null){
vErrors = [err586];
}
else {
vErrors.push(err586);
}
errors++;
}
else {
const len45 = data283.length;
if(len45 > 0){
let data287 = data283[0];
const _errs680 = errors;
if(!(((typeof data287 == "number") && (!(data287 % 1) && !isNaN(data287))) && (isFinite(data287)))){
const err587 = {};
if(vErrors === null){
vErrors = [err587];
}
else {
vErrors.push(err587);
}
errors++;
}
if(errors === _errs680){
if((typeof data287 == "number") && (isFinite(data287))){
if(data287 > 9007199254740991 || isNaN(data287)){
const err588 = {};
if(vErrors === null){
vErrors = [err588];
}
else {
vErrors.push(err588);
}
errors++;
}
else {
if(data287 < 0 || isNaN(data287)){
const err589 = {};
if(vErrors === null){
vErrors = [err589];
}
else {
vErrors.push(err589);
}
errors++;
}
}
}
}
var valid110 = _errs680 === errors;
}
if(valid110){
if(len45 > 1){
let data288 = data283[1];
const _errs682 = errors;
if(!(((typeof data288 == "number") && (!(data288 % 1) && !isNaN(data288))) && (isFinite(data288)))){
const err590 = {};
if(vErrors === null){
vErrors = [err590];
}
else {
vErrors.push(err590);
}
errors++;
}
if(errors === _errs682){
if((typeof data288 == "number") && (isFinite(data288))){
if(data288 > 9007199254740991 || isNaN(data288)){
const err591 = {};
if(vErrors === null){
vErrors = [err591];
}
else {
vErrors.push(err591);
}
errors++;
}
else {
if(data288 < 0 || isNaN(data288)){
const err592 = {};
if(vErrors === null){
vErrors = [err592];
}
else {
vErrors.push(err592);
}
errors++;
}
}
}
}
var valid110 = _errs682 === errors;
}
}
}
}
}
}
else {
const err593 = {};
if(vErrors === null){
vErrors = [err593];
}
else {
vErrors.push(err593);
}
errors++;
}
}
var _valid18 = _errs678 === errors;
valid108 = valid108 || _valid18;
}
if(!valid108){
const err594 = {};
if(vErrors === null){
vErrors = [err594];
}
else {
vErrors.push(err594);
}
errors++;
}
else {
errors = _errs669;
if(vErrors !== null){
if(_errs669){
vErrors.length = _errs669;
}
else {
vErrors = null;
}
}
}
var _valid17 = _errs668 === errors;
valid107 = valid107 || _valid17;
if(!valid107){
const _errs684 = errors;
if(data283 !== null){
const err595 = {};
if(vErrors === null){
vErrors = [err595];
}
else {
vErrors.push(err595);
}
errors++;
}
var _valid17 = _errs684 === errors;
valid107 = valid107 || _valid17;
}
if(!valid107){
const err596 = {};
if(vErrors === null){
vErrors = [err596];
}
else {
vErrors.push(err596);
}
errors++;
}
else {
errors = _errs667;
if(vErrors !== null){
if(_errs667){
vErrors.length = _errs667;
}
else {
vErrors = null;
}
}
}
var valid106 = _errs666 === errors;
}
else {
var valid106 = true;
}
if(valid106){
if(data281.after !== undefined){
let data289 = data281.after;
const _errs686 = errors;
const _errs687 = errors;
let valid111 = false;
const _errs688 = errors;
const _errs689 = errors;
let valid112 = false;
const _errs690 = errors;
if(errors === _errs690){
if(Array.isArray(data289)){
if(data289.length > 3){
const err597 = {};
if(vErrors === null){
vErrors = [err597];
}
else {
vErrors.push(err597);
}
errors++;
}
else {
if(data289.length < 3){
const err598 = {};
if(vErrors === null){
vErrors = [err598];
}
else {
vErrors.push(err598);
}
errors++;
}
else {
const len46 = data289.length;
if(!(len46 <= 3)){
const err599 = {};
if(vErrors === null){
vErrors = [err599];
}
else {
vErrors.push(err599);
}
errors++;
}
else {
const len47 = data289.length;
if(len47 > 0){
let data290 = data289[0];
const _errs692 = errors;
if(!(((typeof data290 == "number") && (!(data290 % 1) && !isNaN(data290))) && (isFinite(data290)))){
const err600 = {};
if(vErrors === null){
vErrors = [err600];
}
else {
vErrors.push(err600);
}
errors++;
}
if(errors === _errs692){
if((typeof data290 == "number") && (isFinite(data290))){
if(data290 > 9007199254740991 || isNaN(data290)){
const err601 = {};
if(vErrors === null){
vErrors = [err601];
}
else {
vErrors.push(err601);
}
errors++;
}
else {
if(data290 < 0 || isNaN(data290)){
const err602 = {};
if(vErrors === null){
vErrors = [err602];
}
else {
vErrors.push(err602);
}
errors++;
}
}
}
}
var valid113 = _errs692 === errors;
}
if(valid113){
if(len47 > 1){
let data291 = data289[1];
const _errs694 = errors;
if(!(((typeof data291 == "number") && (!(data291 % 1) && !isNaN(data291))) && (isFinite(data291)))){
const err603 = {};
if(vErrors === null){
vErrors = [err603];
}
else {
vErrors.push(err603);
}
errors++;
}
if(errors === _errs694){
if((typeof data291 == "number") && (isFinite(data291))){
if(data291 > 9007199254740991 || isNaN(data291)){
const err604 = {};
if(vErrors === null){
vErrors = [err604];
}
else {
vErrors.push(err604);
}
errors++;
}
else {
if(data291 < 0 || isNaN(data291)){
const err605 = {};
if(vErrors === null){
vErrors = [err605];
}
else {
vErrors.push(err605);
}
errors++;
}
}
}
}
var valid113 = _errs694 === errors;
}
if(valid113){
if(len47 > 2){
let data292 = data289[2];
const _errs696 = errors;
if(!(((typeof data292 == "number") && (!(data292 % 1) && !isNaN(data292))) && (isFinite(data292)))){
const err606 = {};
if(vErrors === null){
vErrors = [err606];
}
else {
vErrors.push(err606);
}
errors++;
}
if(errors === _errs696){
if((typeof data292 == "number") && (isFinite(data292))){
if(data292 > 9007199254740991 || isNaN(data292)){
const err607 = {};
if(vErrors === null){
vErrors = [err607];
}
else {
vErrors.push(err607);
}
errors++;
}
else {
if(data292 < 0 || isNaN(data292)){
const err608 = {};
if(vErrors === null){
vErrors = [err608];
}
else {
vErrors.push(err608);
}
errors++;
}
}
}
}
var valid113 = _errs696 === errors;
}
}
}
}
}
}
}
else {
const err609 = {};
if(vErrors === null){
vErrors = [err609];
}
else {
vErrors.push(err609);
}
errors++;
}
}
var _valid20 = _errs690 === errors;
valid112 = valid112 || _valid20;
if(!valid112){
const _errs698 = errors;
if(errors === _errs698){
if(Array.isArray(data289)){
if(data289.length > 2){
const err610 = {};
if(vErrors === null){
vErrors = [err610];
}
else {
vErrors.push(err610);
}
errors++;
}
else {
if(data289.length < 2){
const err611 = {};
if(vErrors === null){
vErrors = [err611];
}
else {
vErrors.push(err611);
}
errors++;
}
else {
const len48 = data289.length;
if(!(len48 <= 2)){
const err612 = {};
if(vErrors === null){
vErrors = [err612];
}
else {
vErrors.push(err612);
}
errors++;
}
else {
const len49 = data289.length;
if(len49 > 0){
let data293 = data289[0];
const _errs700 = errors;
if(!(((typeof data293 == "number") && (!(data293 % 1) && !isNaN(data293))) && (isFinite(data293)))){
const err613 = {};
if(vErrors === null){
vErrors = [err613];
}
else {
vErrors.push(err613);
}
errors++;
}
if(errors === _errs700){
if((typeof data293 == "number") && (isFinite(data293))){
if(data293 > 9007199254740991 || isNaN(data293)){
const err614 = {};
if(vErrors === null){
vErrors = [err614];
}
else {
vErrors.push(err614);
}
errors++;
}
else {
if(data293 < 0 || isNaN(data293)){
const err615 = {};
if(vErrors === null){
vErrors = [err615];
}
else {
vErrors.push(err615);
}
errors++;
}
}
}
}
var valid114 = _errs700 === errors;
}
if(valid114){
if(len49 > 1){
let data294 = data289[1];
const _errs702 = errors;
if(!(((typeof data294 == "number") && (!(data294 % 1) && !isNaN(data294))) && (isFinite(data294)))){
const err616 = {};
if(vErrors === null){
vErrors = [err616];
}
else {
vErrors.push(err616);
}
errors++;
}
if(errors === _errs702){
if((typeof data294 == "number") && (isFinite(data294))){
if(data294 > 9007199254740991 || isNaN(data294)){
const err617 = {};
if(vErrors === null){
vErrors = [err617];
}
else {
vErrors.push(err617);
}
errors++;
}
else {
if(data294 < 0 || isNaN(data294)){
const err618 = {};
if(vErrors === null){
vErrors = [err618];
}
else {
vErrors.push(err618);
}
errors++;
}
}
}
}
var valid114 = _errs702 === errors;
}
}
}
}
}
}
else {
const err619 = {};
if(vErrors === null){
vErrors = [err619];
}
else {
vErrors.push(err619);
}
errors++;
}
}
var _valid20 = _errs698 === errors;
valid112 = valid112 || _valid20;
}
if(!valid112){
const err620 = {};
if(vErrors === null){
vErrors = [err620];
}
else {
vErrors.push(err620);
}
errors++;
}
else {
errors = _errs689;
if(vErrors !== null){
if(_errs689){
vErrors.length = _errs689;
}
else {
vErrors = null;
}
}
}
var _valid19 = _errs688 === errors;
valid111 = valid111 || _valid19;
if(!valid111){
const _errs704 = errors;
if(data289 !== null){
const err621 = {};
if(vErrors === null){
vErrors = [err621];
}
else {
vErrors.push(err621);
}
errors++;
}
var _valid19 = _errs704 === errors;
valid111 = valid111 || _valid19;
}
if(!valid111){
const err622 = {};
if(vErrors === null){
vErrors = [err622];
}
else {
vErrors.push(err622);
}
errors++;
}
else {
errors = _errs687;
if(vErrors !== null){
if(_errs687){
vErrors.length = _errs687;
}
else {
vErrors = null;
}
}
}
var valid106 = _errs686 === errors;
}
else {
var valid106 = true;
}
if(valid106){
if(data281.of !== undefined){
const _errs706 = errors;
if(typeof data281.of !== "string"){
const err623 = {};
if(vErrors === null){
vErrors = [err623];
}
else {
vErrors.push(err623);
}
errors++;
}
var valid106 = _errs706 === errors;
}
else {
var valid106 = true;
}
if(valid106){
if(data281.mode !== undefined){
let data296 = data281.mode;
const _errs708 = errors;
if(!(((typeof data296 == "number") && (!(data296 % 1) && !isNaN(data296))) && (isFinite(data296)))){
const err624 = {};
if(vErrors === null){
vErrors = [err624];
}
else {
vErrors.push(err624);
}
errors++;
}
if(errors === _errs708){
if((typeof data296 == "number") && (isFinite(data296))){
if(data296 > 9007199254740991 || isNaN(data296)){
const err625 = {};
if(vErrors === null){
vErrors = [err625];
}
else {
vErrors.push(err625);
}
errors++;
}
else {
if(data296 < 0 || isNaN(data296)){
const err626 = {};
if(vErrors === null){
vErrors = [err626];
}
else {
vErrors.push(err626);
}
errors++;
}
}
}
}
var valid106 = _errs708 === errors;
}
else {
var valid106 = true;
}
}
}
}
}
}
}
else {
const err627 = {};
if(vErrors === null){
vErrors = [err627];
}
else {
vErrors.push(err627);
}
errors++;
}
}
var valid105 = _errs662 === errors;
if(!valid105){
break;
}
}
}
else {
const err628 = {};
if(vErrors === null){
vErrors = [err628];
}
else {
vErrors.push(err628);
}
errors++;
}
}
var valid104 = _errs660 === errors;
}
else {
var valid104 = true;
}
}
}
}
}
}
else {
const err629 = {};
if(vErrors === null){
vErrors = [err629];
}
else {
vErrors.push(err629);
}
errors++;
}
}
var _valid0 = _errs652 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 13];
}
else {
if(_valid0){
valid0 = true;
passing0 = 13;
}
const _errs710 = errors;
if(errors === _errs710){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing51;
if((((((data.v === undefined) && (missing51 = "v")) || ((data.at === undefined) && (missing51 = "at"))) || ((data.type === undefined) && (missing51 = "type"))) || ((data.step === undefined) && (missing51 = "step"))) || ((data.faults === undefined) && (missing51 = "faults"))){
const err630 = {};
if(vErrors === null){
vErrors = [err630];
}
else {
vErrors.push(err630);
}
errors++;
}
else {
if(data.v !== undefined){
let data297 = data.v;
const _errs712 = errors;
if(!((typeof data297 == "number") && (isFinite(data297)))){
const err631 = {};
if(vErrors === null){
vErrors = [err631];
}
else {
vErrors.push(err631);
}
errors++;
}
if(1 !== data297){
const err632 = {};
if(vErrors === null){
vErrors = [err632];
}
else {
vErrors.push(err632);
}
errors++;
}
var valid115 = _errs712 === errors;
}
else {
var valid115 = true;
}
if(valid115){
if(data.at !== undefined){
let data298 = data.at;
const _errs714 = errors;
if(!((typeof data298 == "number") && (isFinite(data298)))){
const err633 = {};
if(vErrors === null){
vErrors = [err633];
}
else {
vErrors.push(err633);
}
errors++;
}
var valid115 = _errs714 === errors;
}
else {
var valid115 = true;
}
if(valid115){
if(data.type !== undefined){
let data299 = data.type;
const _errs716 = errors;
if(typeof data299 !== "string"){
const err634 = {};
if(vErrors === null){
vErrors = [err634];
}
else {
vErrors.push(err634);
}
errors++;
}
if("blamed" !== data299){
const err635 = {};
if(vErrors === null){
vErrors = [err635];
}
else {
vErrors.push(err635);
}
errors++;
}
var valid115 = _errs716 === errors;
}
else {
var valid115 = true;
}
if(valid115){
if(data.step !== undefined){
let data300 = data.step;
const _errs718 = errors;
if(typeof data300 !== "string"){
const err636 = {};
if(vErrors === null){
vErrors = [err636];
}
else {
vErrors.push(err636);
}
errors++;
}
if(!(((data300 === "format") || (data300 === "check")) || (data300 === "gate"))){
const err637 = {};
if(vErrors === null){
vErrors = [err637];
}
else {
vErrors.push(err637);
}
errors++;
}
var valid115 = _errs718 === errors;
}
else {
var valid115 = true;
}
if(valid115){
if(data.faults !== undefined){
let data301 = data.faults;
const _errs720 = errors;
if(errors === _errs720){
if(Array.isArray(data301)){
var valid116 = true;
const len50 = data301.length;
for(let i26=0; i26<len50; i26++){
let data302 = data301[i26];
const _errs722 = errors;
if(errors === _errs722){
if(data302 && typeof data302 == "object" && !Array.isArray(data302)){
let missing52;
if((((data302.file === undefined) && (missing52 = "file")) || ((data302.error === undefined) && (missing52 = "error"))) || ((data302.lines === undefined) && (missing52 = "lines"))){
const err638 = {};
if(vErrors === null){
vErrors = [err638];
}
else {
vErrors.push(err638);
}
errors++;
}
else {
if(data302.file !== undefined){
const _errs724 = errors;
if(typeof data302.file !== "string"){
const err639 = {};
if(vErrors === null){
vErrors = [err639];
}
else {
vErrors.push(err639);
}
errors++;
}
var valid117 = _errs724 === errors;
}
else {
var valid117 = true;
}
if(valid117){
if(data302.error !== undefined){
const _errs726 = errors;
if(typeof data302.error !== "string"){
const err640 = {};
if(vErrors === null){
vErrors = [err640];
}
else {
vErrors.push(err640);
}
errors++;
}
var valid117 = _errs726 === errors;
}
else {
var valid117 = true;
}
if(valid117){
if(data302.lines !== undefined){
let data305 = data302.lines;
const _errs728 = errors;
if(errors === _errs728){
if(Array.isArray(data305)){
var valid118 = true;
const len51 = data305.length;
for(let i27=0; i27<len51; i27++){
let data306 = data305[i27];
const _errs730 = errors;
if(!(((typeof data306 == "number") && (!(data306 % 1) && !isNaN(data306))) && (isFinite(data306)))){
const err641 = {};
if(vErrors === null){
vErrors = [err641];
}
else {
vErrors.push(err641);
}
errors++;
}
if(errors === _errs730){
if((typeof data306 == "number") && (isFinite(data306))){
if(data306 > 9007199254740991 || isNaN(data306)){
const err642 = {};
if(vErrors === null){
vErrors = [err642];
}
else {
vErrors.push(err642);
}
errors++;
}
else {
if(data306 < 0 || isNaN(data306)){
const err643 = {};
if(vErrors === null){
vErrors = [err643];
}
else {
vErrors.push(err643);
}
errors++;
}
}
}
}
var valid118 = _errs730 === errors;
if(!valid118){
break;
}
}
}
else {
const err644 = {};
if(vErrors === null){
vErrors = [err644];
}
else {
vErrors.push(err644);
}
errors++;
}
}
var valid117 = _errs728 === errors;
}
else {
var valid117 = true;
}
}
}
}
}
else {
const err645 = {};
if(vErrors === null){
vErrors = [err645];
}
else {
vErrors.push(err645);
}
errors++;
}
}
var valid116 = _errs722 === errors;
if(!valid116){
break;
}
}
}
else {
const err646 = {};
if(vErrors === null){
vErrors = [err646];
}
else {
vErrors.push(err646);
}
errors++;
}
}
var valid115 = _errs720 === errors;
}
else {
var valid115 = true;
}
}
}
}
}
}
}
else {
const err647 = {};
if(vErrors === null){
vErrors = [err647];
}
else {
vErrors.push(err647);
}
errors++;
}
}
var _valid0 = _errs710 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 14];
}
else {
if(_valid0){
valid0 = true;
passing0 = 14;
}
const _errs732 = errors;
if(errors === _errs732){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing53;
if((((((data.v === undefined) && (missing53 = "v")) || ((data.at === undefined) && (missing53 = "at"))) || ((data.type === undefined) && (missing53 = "type"))) || ((data.spots === undefined) && (missing53 = "spots"))) || ((data.units === undefined) && (missing53 = "units"))){
const err648 = {};
if(vErrors === null){
vErrors = [err648];
}
else {
vErrors.push(err648);
}
errors++;
}
else {
if(data.v !== undefined){
let data307 = data.v;
const _errs734 = errors;
if(!((typeof data307 == "number") && (isFinite(data307)))){
const err649 = {};
if(vErrors === null){
vErrors = [err649];
}
else {
vErrors.push(err649);
}
errors++;
}
if(1 !== data307){
const err650 = {};
if(vErrors === null){
vErrors = [err650];
}
else {
vErrors.push(err650);
}
errors++;
}
var valid119 = _errs734 === errors;
}
else {
var valid119 = true;
}
if(valid119){
if(data.at !== undefined){
let data308 = data.at;
const _errs736 = errors;
if(!((typeof data308 == "number") && (isFinite(data308)))){
const err651 = {};
if(vErrors === null){
vErrors = [err651];
}
else {
vErrors.push(err651);
}
errors++;
}
var valid119 = _errs736 === errors;
}
else {
var valid119 = true;
}
if(valid119){
if(data.type !== undefined){
let data309 = data.type;
const _errs738 = errors;
if(typeof data309 !== "string"){
const err652 = {};
if(vErrors === null){
vErrors = [err652];
}
else {
vErrors.push(err652);
}
errors++;
}
if("repairing" !== data309){
const err653 = {};
if(vErrors === null){
vErrors = [err653];
}
else {
vErrors.push(err653);
}
errors++;
}
var valid119 = _errs738 === errors;
}
else {
var valid119 = true;
}
if(valid119){
if(data.spots !== undefined){
let data310 = data.spots;
const _errs740 = errors;
if(errors === _errs740){
if(Array.isArray(data310)){
var valid120 = true;
const len52 = data310.length;
for(let i28=0; i28<len52; i28++){
let data311 = data310[i28];
const _errs742 = errors;
if(errors === _errs742){
if(data311 && typeof data311 == "object" && !Array.isArray(data311)){
let missing54;
if(((((data311.id === undefined) && (missing54 = "id")) || ((data311.file === undefined) && (missing54 = "file"))) || ((data311.startLine === undefined) && (missing54 = "startLine"))) || ((data311.endLine === undefined) && (missing54 = "endLine"))){
const err654 = {};
if(vErrors === null){
vErrors = [err654];
}
else {
vErrors.push(err654);
}
errors++;
}
else {
if(data311.id !== undefined){
const _errs744 = errors;
if(typeof data311.id !== "string"){
const err655 = {};
if(vErrors === null){
vErrors = [err655];
}
else {
vErrors.push(err655);
}
errors++;
}
var valid121 = _errs744 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.file !== undefined){
const _errs746 = errors;
if(typeof data311.file !== "string"){
const err656 = {};
if(vErrors === null){
vErrors = [err656];
}
else {
vErrors.push(err656);
}
errors++;
}
var valid121 = _errs746 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.startLine !== undefined){
let data314 = data311.startLine;
const _errs748 = errors;
if(!(((typeof data314 == "number") && (!(data314 % 1) && !isNaN(data314))) && (isFinite(data314)))){
const err657 = {};
if(vErrors === null){
vErrors = [err657];
}
else {
vErrors.push(err657);
}
errors++;
}
if(errors === _errs748){
if((typeof data314 == "number") && (isFinite(data314))){
if(data314 > 9007199254740991 || isNaN(data314)){
const err658 = {};
if(vErrors === null){
vErrors = [err658];
}
else {
vErrors.push(err658);
}
errors++;
}
else {
if(data314 < 0 || isNaN(data314)){
const err659 = {};
if(vErrors === null){
vErrors = [err659];
}
else {
vErrors.push(err659);
}
errors++;
}
}
}
}
var valid121 = _errs748 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.endLine !== undefined){
let data315 = data311.endLine;
const _errs750 = errors;
if(!(((typeof data315 == "number") && (!(data315 % 1) && !isNaN(data315))) && (isFinite(data315)))){
const err660 = {};
if(vErrors === null){
vErrors = [err660];
}
else {
vErrors.push(err660);
}
errors++;
}
if(errors === _errs750){
if((typeof data315 == "number") && (isFinite(data315))){
if(data315 > 9007199254740991 || isNaN(data315)){
const err661 = {};
if(vErrors === null){
vErrors = [err661];
}
else {
vErrors.push(err661);
}
errors++;
}
else {
if(data315 < 0 || isNaN(data315)){
const err662 = {};
if(vErrors === null){
vErrors = [err662];
}
else {
vErrors.push(err662);
}
errors++;
}
}
}
}
var valid121 = _errs750 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.whole !== undefined){
const _errs752 = errors;
if(typeof data311.whole !== "boolean"){
const err663 = {};
if(vErrors === null){
vErrors = [err663];
}
else {
vErrors.push(err663);
}
errors++;
}
var valid121 = _errs752 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.repair !== undefined){
const _errs754 = errors;
if(typeof data311.repair !== "boolean"){
const err664 = {};
if(vErrors === null){
vErrors = [err664];
}
else {
vErrors.push(err664);
}
errors++;
}
var valid121 = _errs754 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.note !== undefined){
const _errs756 = errors;
if(typeof data311.note !== "string"){
const err665 = {};
if(vErrors === null){
vErrors = [err665];
}
else {
vErrors.push(err665);
}
errors++;
}
var valid121 = _errs756 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.after !== undefined){
let data319 = data311.after;
const _errs758 = errors;
if(errors === _errs758){
if(Array.isArray(data319)){
var valid122 = true;
const len53 = data319.length;
for(let i29=0; i29<len53; i29++){
const _errs760 = errors;
if(typeof data319[i29] !== "string"){
const err666 = {};
if(vErrors === null){
vErrors = [err666];
}
else {
vErrors.push(err666);
}
errors++;
}
var valid122 = _errs760 === errors;
if(!valid122){
break;
}
}
}
else {
const err667 = {};
if(vErrors === null){
vErrors = [err667];
}
else {
vErrors.push(err667);
}
errors++;
}
}
var valid121 = _errs758 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.context !== undefined){
let data321 = data311.context;
const _errs762 = errors;
if(errors === _errs762){
if(Array.isArray(data321)){
var valid123 = true;
const len54 = data321.length;
for(let i30=0; i30<len54; i30++){
const _errs764 = errors;
if(typeof data321[i30] !== "string"){
const err668 = {};
if(vErrors === null){
vErrors = [err668];
}
else {
vErrors.push(err668);
}
errors++;
}
var valid123 = _errs764 === errors;
if(!valid123){
break;
}
}
}
else {
const err669 = {};
if(vErrors === null){
vErrors = [err669];
}
else {
vErrors.push(err669);
}
errors++;
}
}
var valid121 = _errs762 === errors;
}
else {
var valid121 = true;
}
if(valid121){
if(data311.fate !== undefined){
let data323 = data311.fate;
const _errs766 = errors;
const _errs767 = errors;
let valid124 = false;
const _errs768 = errors;
if(errors === _errs768){
if(data323 && typeof data323 == "object" && !Array.isArray(data323)){
let missing55;
if((data323.moveTo === undefined) && (missing55 = "moveTo")){
const err670 = {};
if(vErrors === null){
vErrors = [err670];
}
else {
vErrors.push(err670);
}
errors++;
}
else {
if(data323.moveTo !== undefined){
if(typeof data323.moveTo !== "string"){
const err671 = {};
if(vErrors === null){
vErrors = [err671];
}
else {
vErrors.push(err671);
}
errors++;
}
}
}
}
else {
const err672 = {};
if(vErrors === null){
vErrors = [err672];
}
else {
vErrors.push(err672);
}
errors++;
}
}
var _valid21 = _errs768 === errors;
valid124 = valid124 || _valid21;
if(!valid124){
const _errs772 = errors;
if(errors === _errs772){
if(data323 && typeof data323 == "object" && !Array.isArray(data323)){
let missing56;
if((data323.remove === undefined) && (missing56 = "remove")){
const err673 = {};
if(vErrors === null){
vErrors = [err673];
}
else {
vErrors.push(err673);
}
errors++;
}
else {
if(data323.remove !== undefined){
let data325 = data323.remove;
if(typeof data325 !== "boolean"){
const err674 = {};
if(vErrors === null){
vErrors = [err674];
}
else {
vErrors.push(err674);
}
errors++;
}
if(true !== data325){
const err675 = {};
if(vErrors === null){
vErrors = [err675];
}
else {
vErrors.push(err675);
}
errors++;
}
}
}
}
else {
const err676 = {};
if(vErrors === null){
vErrors = [err676];
}
else {
vErrors.push(err676);
}
errors++;
}
}
var _valid21 = _errs772 === errors;
valid124 = valid124 || _valid21;
}
if(!valid124){
const err677 = {};
if(vErrors === null){
vErrors = [err677];
}
else {
vErrors.push(err677);
}
errors++;
}
else {
errors = _errs767;
if(vErrors !== null){
if(_errs767){
vErrors.length = _errs767;
}
else {
vErrors = null;
}
}
}
var valid121 = _errs766 === errors;
}
else {
var valid121 = true;
}
}
}
}
}
}
}
}
}
}
}
}
else {
const err678 = {};
if(vErrors === null){
vErrors = [err678];
}
else {
vErrors.push(err678);
}
errors++;
}
}
var valid120 = _errs742 === errors;
if(!valid120){
break;
}
}
}
else {
const err679 = {};
if(vErrors === null){
vErrors = [err679];
}
else {
vErrors.push(err679);
}
errors++;
}
}
var valid119 = _errs740 === errors;
}
else {
var valid119 = true;
}
if(valid119){
if(data.units !== undefined){
let data326 = data.units;
const _errs776 = errors;
if(errors === _errs776){
if(Array.isArray(data326)){
var valid127 = true;
const len55 = data326.length;
for(let i31=0; i31<len55; i31++){
let data327 = data326[i31];
const _errs778 = errors;
if(errors === _errs778){
if(data327 && typeof data327 == "object" && !Array.isArray(data327)){
let missing57;
if((((((((data327.id === undefined) && (missing57 = "id")) || ((data327.spots === undefined) && (missing57 = "spots"))) || ((data327.level === undefined) && (missing57 = "level"))) || ((data327.after === undefined) && (missing57 = "after"))) || ((data327.tier === undefined) && (missing57 = "tier"))) || ((data327.inputTokens === undefined) && (missing57 = "inputTokens"))) || ((data327.outputTokens === undefined) && (missing57 = "outputTokens"))){
const err680 = {};
if(vErrors === null){
vErrors = [err680];
}
else {
vErrors.push(err680);
}
errors++;
}
else {
if(data327.id !== undefined){
const _errs780 = errors;
if(typeof data327.id !== "string"){
const err681 = {};
if(vErrors === null){
vErrors = [err681];
}
else {
vErrors.push(err681);
}
errors++;
}
var valid128 = _errs780 === errors;
}
else {
var valid128 = true;
}
if(valid128){
if(data327.spots !== undefined){
let data329 = data327.spots;
const _errs782 = errors;
if(errors === _errs782){
if(Array.isArray(data329)){
var valid129 = true;
const len56 = data329.length;
for(let i32=0; i32<len56; i32++){
const _errs784 = errors;
if(typeof data329[i32] !== "string"){
const err682 = {};
if(vErrors === null){
vErrors = [err682];
}
else {
vErrors.push(err682);
}
errors++;
}
var valid129 = _errs784 === errors;
if(!valid129){
break;
}
}
}
else {
const err683 = {};
if(vErrors === null){
vErrors = [err683];
}
else {
vErrors.push(err683);
}
errors++;
}
}
var valid128 = _errs782 === errors;
}
else {
var valid128 = true;
}
if(valid128){
if(data327.level !== undefined){
let data331 = data327.level;
const _errs786 = errors;
if(!(((typeof data331 == "number") && (!(data331 % 1) && !isNaN(data331))) && (isFinite(data331)))){
const err684 = {};
if(vErrors === null){
vErrors = [err684];
}
else {
vErrors.push(err684);
}
errors++;
}
if(errors === _errs786){
if((typeof data331 == "number") && (isFinite(data331))){
if(data331 > 9007199254740991 || isNaN(data331)){
const err685 = {};
if(vErrors === null){
vErrors = [err685];
}
else {
vErrors.push(err685);
}
errors++;
}
else {
if(data331 < 0 || isNaN(data331)){
const err686 = {};
if(vErrors === null){
vErrors = [err686];
}
else {
vErrors.push(err686);
}
errors++;
}
}
}
}
var valid128 = _errs786 === errors;
}
else {
var valid128 = true;
}
if(valid128){
if(data327.after !== undefined){
let data332 = data327.after;
const _errs788 = errors;
if(errors === _errs788){
if(Array.isArray(data332)){
var valid130 = true;
const len57 = data332.length;
for(let i33=0; i33<len57; i33++){
const _errs790 = errors;
if(typeof data332[i33] !== "string"){
const err687 = {};
if(vErrors === null){
vErrors = [err687];
}
else {
vErrors.push(err687);
}
errors++;
}
var valid130 = _errs790 === errors;
if(!valid130){
break;
}
}
}
else {
const err688 = {};
if(vErrors === null){
vErrors = [err688];
}
else {
vErrors.push(err688);
}
errors++;
}
}
var valid128 = _errs788 === errors;
}
else {
var valid128 = true;
}
if(valid128){
if(data327.tier !== undefined){
let data334 = data327.tier;
const _errs792 = errors;
if(typeof data334 !== "string"){
const err689 = {};
if(vErrors === null){
vErrors = [err689];
}
else {
vErrors.push(err689);
}
errors++;
}
if(!((data334 === "main") || (data334 === "worker"))){
const err690 = {};
if(vErrors === null){
vErrors = [err690];
}
else {
vErrors.push(err690);
}
errors++;
}
var valid128 = _errs792 === errors;
}
else {
var valid128 = true;
}
if(valid128){
if(data327.inputTokens !== undefined){
let data335 = data327.inputTokens;
const _errs794 = errors;
if(!(((typeof data335 == "number") && (!(data335 % 1) && !isNaN(data335))) && (isFinite(data335)))){
const err691 = {};
if(vErrors === null){
vErrors = [err691];
}
else {
vErrors.push(err691);
}
errors++;
}
if(errors === _errs794){
if((typeof data335 == "number") && (isFinite(data335))){
if(data335 > 9007199254740991 || isNaN(data335)){
const err692 = {};
if(vErrors === null){
vErrors = [err692];
}
else {
vErrors.push(err692);
}
errors++;
}
else {
if(data335 < 0 || isNaN(data335)){
const err693 = {};
if(vErrors === null){
vErrors = [err693];
}
else {
vErrors.push(err693);
}
errors++;
}
}
}
}
var valid128 = _errs794 === errors;
}
else {
var valid128 = true;
}
if(valid128){
if(data327.outputTokens !== undefined){
let data336 = data327.outputTokens;
const _errs796 = errors;
if(!(((typeof data336 == "number") && (!(data336 % 1) && !isNaN(data336))) && (isFinite(data336)))){
const err694 = {};
if(vErrors === null){
vErrors = [err694];
}
else {
vErrors.push(err694);
}
errors++;
}
if(errors === _errs796){
if((typeof data336 == "number") && (isFinite(data336))){
if(data336 > 9007199254740991 || isNaN(data336)){
const err695 = {};
if(vErrors === null){
vErrors = [err695];
}
else {
vErrors.push(err695);
}
errors++;
}
else {
if(data336 < 0 || isNaN(data336)){
const err696 = {};
if(vErrors === null){
vErrors = [err696];
}
else {
vErrors.push(err696);
}
errors++;
}
}
}
}
var valid128 = _errs796 === errors;
}
else {
var valid128 = true;
}
if(valid128){
if(data327.sample !== undefined){
const _errs798 = errors;
if(typeof data327.sample !== "boolean"){
const err697 = {};
if(vErrors === null){
vErrors = [err697];
}
else {
vErrors.push(err697);
}
errors++;
}
var valid128 = _errs798 === errors;
}
else {
var valid128 = true;
}
}
}
}
}
}
}
}
}
}
else {
const err698 = {};
if(vErrors === null){
vErrors = [err698];
}
else {
vErrors.push(err698);
}
errors++;
}
}
var valid127 = _errs778 === errors;
if(!valid127){
break;
}
}
}
else {
const err699 = {};
if(vErrors === null){
vErrors = [err699];
}
else {
vErrors.push(err699);
}
errors++;
}
}
var valid119 = _errs776 === errors;
}
else {
var valid119 = true;
}
}
}
}
}
}
}
else {
const err700 = {};
if(vErrors === null){
vErrors = [err700];
}
else {
vErrors.push(err700);
}
errors++;
}
}
var _valid0 = _errs732 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 15];
}
else {
if(_valid0){
valid0 = true;
passing0 = 15;
}
const _errs800 = errors;
if(errors === _errs800){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing58;
if((((((data.v === undefined) && (missing58 = "v")) || ((data.at === undefined) && (missing58 = "at"))) || ((data.type === undefined) && (missing58 = "type"))) || ((data.spots === undefined) && (missing58 = "spots"))) || ((data.byUser === undefined) && (missing58 = "byUser"))){
const err701 = {};
if(vErrors === null){
vErrors = [err701];
}
else {
vErrors.push(err701);
}
errors++;
}
else {
if(data.v !== undefined){
let data338 = data.v;
const _errs802 = errors;
if(!((typeof data338 == "number") && (isFinite(data338)))){
const err702 = {};
if(vErrors === null){
vErrors = [err702];
}
else {
vErrors.push(err702);
}
errors++;
}
if(1 !== data338){
const err703 = {};
if(vErrors === null){
vErrors = [err703];
}
else {
vErrors.push(err703);
}
errors++;
}
var valid131 = _errs802 === errors;
}
else {
var valid131 = true;
}
if(valid131){
if(data.at !== undefined){
let data339 = data.at;
const _errs804 = errors;
if(!((typeof data339 == "number") && (isFinite(data339)))){
const err704 = {};
if(vErrors === null){
vErrors = [err704];
}
else {
vErrors.push(err704);
}
errors++;
}
var valid131 = _errs804 === errors;
}
else {
var valid131 = true;
}
if(valid131){
if(data.type !== undefined){
let data340 = data.type;
const _errs806 = errors;
if(typeof data340 !== "string"){
const err705 = {};
if(vErrors === null){
vErrors = [err705];
}
else {
vErrors.push(err705);
}
errors++;
}
if("reopened" !== data340){
const err706 = {};
if(vErrors === null){
vErrors = [err706];
}
else {
vErrors.push(err706);
}
errors++;
}
var valid131 = _errs806 === errors;
}
else {
var valid131 = true;
}
if(valid131){
if(data.spots !== undefined){
let data341 = data.spots;
const _errs808 = errors;
if(errors === _errs808){
if(Array.isArray(data341)){
var valid132 = true;
const len58 = data341.length;
for(let i34=0; i34<len58; i34++){
const _errs810 = errors;
if(typeof data341[i34] !== "string"){
const err707 = {};
if(vErrors === null){
vErrors = [err707];
}
else {
vErrors.push(err707);
}
errors++;
}
var valid132 = _errs810 === errors;
if(!valid132){
break;
}
}
}
else {
const err708 = {};
if(vErrors === null){
vErrors = [err708];
}
else {
vErrors.push(err708);
}
errors++;
}
}
var valid131 = _errs808 === errors;
}
else {
var valid131 = true;
}
if(valid131){
if(data.note !== undefined){
const _errs812 = errors;
if(typeof data.note !== "string"){
const err709 = {};
if(vErrors === null){
vErrors = [err709];
}
else {
vErrors.push(err709);
}
errors++;
}
var valid131 = _errs812 === errors;
}
else {
var valid131 = true;
}
if(valid131){
if(data.byUser !== undefined){
const _errs814 = errors;
if(typeof data.byUser !== "boolean"){
const err710 = {};
if(vErrors === null){
vErrors = [err710];
}
else {
vErrors.push(err710);
}
errors++;
}
var valid131 = _errs814 === errors;
}
else {
var valid131 = true;
}
}
}
}
}
}
}
}
else {
const err711 = {};
if(vErrors === null){
vErrors = [err711];
}
else {
vErrors.push(err711);
}
errors++;
}
}
var _valid0 = _errs800 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 16];
}
else {
if(_valid0){
valid0 = true;
passing0 = 16;
}
const _errs816 = errors;
if(errors === _errs816){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing59;
if((((data.v === undefined) && (missing59 = "v")) || ((data.at === undefined) && (missing59 = "at"))) || ((data.type === undefined) && (missing59 = "type"))){
const err712 = {};
if(vErrors === null){
vErrors = [err712];
}
else {
vErrors.push(err712);
}
errors++;
}
else {
if(data.v !== undefined){
let data345 = data.v;
const _errs818 = errors;
if(!((typeof data345 == "number") && (isFinite(data345)))){
const err713 = {};
if(vErrors === null){
vErrors = [err713];
}
else {
vErrors.push(err713);
}
errors++;
}
if(1 !== data345){
const err714 = {};
if(vErrors === null){
vErrors = [err714];
}
else {
vErrors.push(err714);
}
errors++;
}
var valid133 = _errs818 === errors;
}
else {
var valid133 = true;
}
if(valid133){
if(data.at !== undefined){
let data346 = data.at;
const _errs820 = errors;
if(!((typeof data346 == "number") && (isFinite(data346)))){
const err715 = {};
if(vErrors === null){
vErrors = [err715];
}
else {
vErrors.push(err715);
}
errors++;
}
var valid133 = _errs820 === errors;
}
else {
var valid133 = true;
}
if(valid133){
if(data.type !== undefined){
let data347 = data.type;
const _errs822 = errors;
if(typeof data347 !== "string"){
const err716 = {};
if(vErrors === null){
vErrors = [err716];
}
else {
vErrors.push(err716);
}
errors++;
}
if("applied" !== data347){
const err717 = {};
if(vErrors === null){
vErrors = [err717];
}
else {
vErrors.push(err717);
}
errors++;
}
var valid133 = _errs822 === errors;
}
else {
var valid133 = true;
}
}
}
}
}
else {
const err718 = {};
if(vErrors === null){
vErrors = [err718];
}
else {
vErrors.push(err718);
}
errors++;
}
}
var _valid0 = _errs816 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 17];
}
else {
if(_valid0){
valid0 = true;
passing0 = 17;
}
const _errs824 = errors;
if(errors === _errs824){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing60;
if(((((data.v === undefined) && (missing60 = "v")) || ((data.at === undefined) && (missing60 = "at"))) || ((data.type === undefined) && (missing60 = "type"))) || ((data.afterword === undefined) && (missing60 = "afterword"))){
const err719 = {};
if(vErrors === null){
vErrors = [err719];
}
else {
vErrors.push(err719);
}
errors++;
}
else {
if(data.v !== undefined){
let data348 = data.v;
const _errs826 = errors;
if(!((typeof data348 == "number") && (isFinite(data348)))){
const err720 = {};
if(vErrors === null){
vErrors = [err720];
}
else {
vErrors.push(err720);
}
errors++;
}
if(1 !== data348){
const err721 = {};
if(vErrors === null){
vErrors = [err721];
}
else {
vErrors.push(err721);
}
errors++;
}
var valid134 = _errs826 === errors;
}
else {
var valid134 = true;
}
if(valid134){
if(data.at !== undefined){
let data349 = data.at;
const _errs828 = errors;
if(!((typeof data349 == "number") && (isFinite(data349)))){
const err722 = {};
if(vErrors === null){
vErrors = [err722];
}
else {
vErrors.push(err722);
}
errors++;
}
var valid134 = _errs828 === errors;
}
else {
var valid134 = true;
}
if(valid134){
if(data.type !== undefined){
let data350 = data.type;
const _errs830 = errors;
if(typeof data350 !== "string"){
const err723 = {};
if(vErrors === null){
vErrors = [err723];
}
else {
vErrors.push(err723);
}
errors++;
}
if("rescanned" !== data350){
const err724 = {};
if(vErrors === null){
vErrors = [err724];
}
else {
vErrors.push(err724);
}
errors++;
}
var valid134 = _errs830 === errors;
}
else {
var valid134 = true;
}
if(valid134){
if(data.afterword !== undefined){
let data351 = data.afterword;
const _errs832 = errors;
if(errors === _errs832){
if(data351 && typeof data351 == "object" && !Array.isArray(data351)){
let missing61;
if((data351.uncovered === undefined) && (missing61 = "uncovered")){
const err725 = {};
if(vErrors === null){
vErrors = [err725];
}
else {
vErrors.push(err725);
}
errors++;
}
else {
if(data351.stillMatching !== undefined){
let data352 = data351.stillMatching;
const _errs834 = errors;
if(errors === _errs834){
if(data352 && typeof data352 == "object" && !Array.isArray(data352)){
let missing62;
if(((data352.count === undefined) && (missing62 = "count")) || ((data352.first === undefined) && (missing62 = "first"))){
const err726 = {};
if(vErrors === null){
vErrors = [err726];
}
else {
vErrors.push(err726);
}
errors++;
}
else {
if(data352.count !== undefined){
let data353 = data352.count;
const _errs836 = errors;
if(!(((typeof data353 == "number") && (!(data353 % 1) && !isNaN(data353))) && (isFinite(data353)))){
const err727 = {};
if(vErrors === null){
vErrors = [err727];
}
else {
vErrors.push(err727);
}
errors++;
}
if(errors === _errs836){
if((typeof data353 == "number") && (isFinite(data353))){
if(data353 > 9007199254740991 || isNaN(data353)){
const err728 = {};
if(vErrors === null){
vErrors = [err728];
}
else {
vErrors.push(err728);
}
errors++;
}
else {
if(data353 < 0 || isNaN(data353)){
const err729 = {};
if(vErrors === null){
vErrors = [err729];
}
else {
vErrors.push(err729);
}
errors++;
}
}
}
}
var valid136 = _errs836 === errors;
}
else {
var valid136 = true;
}
if(valid136){
if(data352.first !== undefined){
let data354 = data352.first;
const _errs838 = errors;
if(errors === _errs838){
if(Array.isArray(data354)){
var valid137 = true;
const len59 = data354.length;
for(let i35=0; i35<len59; i35++){
let data355 = data354[i35];
const _errs840 = errors;
if(errors === _errs840){
if(data355 && typeof data355 == "object" && !Array.isArray(data355)){
let missing63;
if(((data355.file === undefined) && (missing63 = "file")) || ((data355.line === undefined) && (missing63 = "line"))){
const err730 = {};
if(vErrors === null){
vErrors = [err730];
}
else {
vErrors.push(err730);
}
errors++;
}
else {
if(data355.file !== undefined){
const _errs842 = errors;
if(typeof data355.file !== "string"){
const err731 = {};
if(vErrors === null){
vErrors = [err731];
}
else {
vErrors.push(err731);
}
errors++;
}
var valid138 = _errs842 === errors;
}
else {
var valid138 = true;
}
if(valid138){
if(data355.line !== undefined){
let data357 = data355.line;
const _errs844 = errors;
if(!(((typeof data357 == "number") && (!(data357 % 1) && !isNaN(data357))) && (isFinite(data357)))){
const err732 = {};
if(vErrors === null){
vErrors = [err732];
}
else {
vErrors.push(err732);
}
errors++;
}
if(errors === _errs844){
if((typeof data357 == "number") && (isFinite(data357))){
if(data357 > 9007199254740991 || isNaN(data357)){
const err733 = {};
if(vErrors === null){
vErrors = [err733];
}
else {
vErrors.push(err733);
}
errors++;
}
else {
if(data357 < 0 || isNaN(data357)){
const err734 = {};
if(vErrors === null){
vErrors = [err734];
}
else {
vErrors.push(err734);
}
errors++;
}
}
}
}
var valid138 = _errs844 === errors;
}
else {
var valid138 = true;
}
}
}
}
else {
const err735 = {};
if(vErrors === null){
vErrors = [err735];
}
else {
vErrors.push(err735);
}
errors++;
}
}
var valid137 = _errs840 === errors;
if(!valid137){
break;
}
}
}
else {
const err736 = {};
if(vErrors === null){
vErrors = [err736];
}
else {
vErrors.push(err736);
}
errors++;
}
}
var valid136 = _errs838 === errors;
}
else {
var valid136 = true;
}
}
}
}
else {
const err737 = {};
if(vErrors === null){
vErrors = [err737];
}
else {
vErrors.push(err737);
}
errors++;
}
}
var valid135 = _errs834 === errors;
}
else {
var valid135 = true;
}
if(valid135){
if(data351.skippedButMatching !== undefined){
let data358 = data351.skippedButMatching;
const _errs846 = errors;
if(errors === _errs846){
if(Array.isArray(data358)){
var valid139 = true;
const len60 = data358.length;
for(let i36=0; i36<len60; i36++){
const _errs848 = errors;
if(typeof data358[i36] !== "string"){
const err738 = {};
if(vErrors === null){
vErrors = [err738];
}
else {
vErrors.push(err738);
}
errors++;
}
var valid139 = _errs848 === errors;
if(!valid139){
break;
}
}
}
else {
const err739 = {};
if(vErrors === null){
vErrors = [err739];
}
else {
vErrors.push(err739);
}
errors++;
}
}
var valid135 = _errs846 === errors;
}
else {
var valid135 = true;
}
if(valid135){
if(data351.uncovered !== undefined){
let data360 = data351.uncovered;
const _errs850 = errors;
if(errors === _errs850){
if(data360 && typeof data360 == "object" && !Array.isArray(data360)){
let missing64;
if(((data360.basis === undefined) && (missing64 = "basis")) || ((data360.files === undefined) && (missing64 = "files"))){
const err740 = {};
if(vErrors === null){
vErrors = [err740];
}
else {
vErrors.push(err740);
}
errors++;
}
else {
if(data360.basis !== undefined){
let data361 = data360.basis;
const _errs852 = errors;
if(typeof data361 !== "string"){
const err741 = {};
if(vErrors === null){
vErrors = [err741];
}
else {
vErrors.push(err741);
}
errors++;
}
if(!((data361 === "lcov") || (data361 === "guess"))){
const err742 = {};
if(vErrors === null){
vErrors = [err742];
}
else {
vErrors.push(err742);
}
errors++;
}
var valid140 = _errs852 === errors;
}
else {
var valid140 = true;
}
if(valid140){
if(data360.files !== undefined){
let data362 = data360.files;
const _errs854 = errors;
if(errors === _errs854){
if(Array.isArray(data362)){
var valid141 = true;
const len61 = data362.length;
for(let i37=0; i37<len61; i37++){
const _errs856 = errors;
if(typeof data362[i37] !== "string"){
const err743 = {};
if(vErrors === null){
vErrors = [err743];
}
else {
vErrors.push(err743);
}
errors++;
}
var valid141 = _errs856 === errors;
if(!valid141){
break;
}
}
}
else {
const err744 = {};
if(vErrors === null){
vErrors = [err744];
}
else {
vErrors.push(err744);
}
errors++;
}
}
var valid140 = _errs854 === errors;
}
else {
var valid140 = true;
}
if(valid140){
if(data360.note !== undefined){
const _errs858 = errors;
if(typeof data360.note !== "string"){
const err745 = {};
if(vErrors === null){
vErrors = [err745];
}
else {
vErrors.push(err745);
}
errors++;
}
var valid140 = _errs858 === errors;
}
else {
var valid140 = true;
}
}
}
}
}
else {
const err746 = {};
if(vErrors === null){
vErrors = [err746];
}
else {
vErrors.push(err746);
}
errors++;
}
}
var valid135 = _errs850 === errors;
}
else {
var valid135 = true;
}
}
}
}
}
else {
const err747 = {};
if(vErrors === null){
vErrors = [err747];
}
else {
vErrors.push(err747);
}
errors++;
}
}
var valid134 = _errs832 === errors;
}
else {
var valid134 = true;
}
}
}
}
}
}
else {
const err748 = {};
if(vErrors === null){
vErrors = [err748];
}
else {
vErrors.push(err748);
}
errors++;
}
}
var _valid0 = _errs824 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 18];
}
else {
if(_valid0){
valid0 = true;
passing0 = 18;
}
const _errs860 = errors;
if(errors === _errs860){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing65;
if(((((data.v === undefined) && (missing65 = "v")) || ((data.at === undefined) && (missing65 = "at"))) || ((data.type === undefined) && (missing65 = "type"))) || ((data.cause === undefined) && (missing65 = "cause"))){
const err749 = {};
if(vErrors === null){
vErrors = [err749];
}
else {
vErrors.push(err749);
}
errors++;
}
else {
if(data.v !== undefined){
let data365 = data.v;
const _errs862 = errors;
if(!((typeof data365 == "number") && (isFinite(data365)))){
const err750 = {};
if(vErrors === null){
vErrors = [err750];
}
else {
vErrors.push(err750);
}
errors++;
}
if(1 !== data365){
const err751 = {};
if(vErrors === null){
vErrors = [err751];
}
else {
vErrors.push(err751);
}
errors++;
}
var valid142 = _errs862 === errors;
}
else {
var valid142 = true;
}
if(valid142){
if(data.at !== undefined){
let data366 = data.at;
const _errs864 = errors;
if(!((typeof data366 == "number") && (isFinite(data366)))){
const err752 = {};
if(vErrors === null){
vErrors = [err752];
}
else {
vErrors.push(err752);
}
errors++;
}
var valid142 = _errs864 === errors;
}
else {
var valid142 = true;
}
if(valid142){
if(data.type !== undefined){
let data367 = data.type;
const _errs866 = errors;
if(typeof data367 !== "string"){
const err753 = {};
if(vErrors === null){
vErrors = [err753];
}
else {
vErrors.push(err753);
}
errors++;
}
if("undoing" !== data367){
const err754 = {};
if(vErrors === null){
vErrors = [err754];
}
else {
vErrors.push(err754);
}
errors++;
}
var valid142 = _errs866 === errors;
}
else {
var valid142 = true;
}
if(valid142){
if(data.cause !== undefined){
let data368 = data.cause;
const _errs868 = errors;
if(typeof data368 !== "string"){
const err755 = {};
if(vErrors === null){
vErrors = [err755];
}
else {
vErrors.push(err755);
}
errors++;
}
if(!((((((((((data368 === "gate") || (data368 === "write-failed")) || (data368 === "all-or-nothing")) || (data368 === "interrupted")) || (data368 === "killed")) || (data368 === "requested")) || (data368 === "format")) || (data368 === "check")) || (data368 === "changed")) || (data368 === "trial"))){
const err756 = {};
if(vErrors === null){
vErrors = [err756];
}
else {
vErrors.push(err756);
}
errors++;
}
var valid142 = _errs868 === errors;
}
else {
var valid142 = true;
}
if(valid142){
if(data.detail !== undefined){
const _errs870 = errors;
if(typeof data.detail !== "string"){
const err757 = {};
if(vErrors === null){
vErrors = [err757];
}
else {
vErrors.push(err757);
}
errors++;
}
var valid142 = _errs870 === errors;
}
else {
var valid142 = true;
}
}
}
}
}
}
}
else {
const err758 = {};
if(vErrors === null){
vErrors = [err758];
}
else {
vErrors.push(err758);
}
errors++;
}
}
var _valid0 = _errs860 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 19];
}
else {
if(_valid0){
valid0 = true;
passing0 = 19;
}
const _errs872 = errors;
if(errors === _errs872){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing66;
if(((((data.v === undefined) && (missing66 = "v")) || ((data.at === undefined) && (missing66 = "at"))) || ((data.type === undefined) && (missing66 = "type"))) || ((data.kept === undefined) && (missing66 = "kept"))){
const err759 = {};
if(vErrors === null){
vErrors = [err759];
}
else {
vErrors.push(err759);
}
errors++;
}
else {
if(data.v !== undefined){
let data370 = data.v;
const _errs874 = errors;
if(!((typeof data370 == "number") && (isFinite(data370)))){
const err760 = {};
if(vErrors === null){
vErrors = [err760];
}
else {
vErrors.push(err760);
}
errors++;
}
if(1 !== data370){
const err761 = {};
if(vErrors === null){
vErrors = [err761];
}
else {
vErrors.push(err761);
}
errors++;
}
var valid143 = _errs874 === errors;
}
else {
var valid143 = true;
}
if(valid143){
if(data.at !== undefined){
let data371 = data.at;
const _errs876 = errors;
if(!((typeof data371 == "number") && (isFinite(data371)))){
const err762 = {};
if(vErrors === null){
vErrors = [err762];
}
else {
vErrors.push(err762);
}
errors++;
}
var valid143 = _errs876 === errors;
}
else {
var valid143 = true;
}
if(valid143){
if(data.type !== undefined){
let data372 = data.type;
const _errs878 = errors;
if(typeof data372 !== "string"){
const err763 = {};
if(vErrors === null){
vErrors = [err763];
}
else {
vErrors.push(err763);
}
errors++;
}
if("undone" !== data372){
const err764 = {};
if(vErrors === null){
vErrors = [err764];
}
else {
vErrors.push(err764);
}
errors++;
}
var valid143 = _errs878 === errors;
}
else {
var valid143 = true;
}
if(valid143){
if(data.kept !== undefined){
let data373 = data.kept;
const _errs880 = errors;
if(errors === _errs880){
if(Array.isArray(data373)){
var valid144 = true;
const len62 = data373.length;
for(let i38=0; i38<len62; i38++){
let data374 = data373[i38];
const _errs882 = errors;
if(errors === _errs882){
if(data374 && typeof data374 == "object" && !Array.isArray(data374)){
let missing67;
if(((data374.file === undefined) && (missing67 = "file")) || ((data374.reason === undefined) && (missing67 = "reason"))){
const err765 = {};
if(vErrors === null){
vErrors = [err765];
}
else {
vErrors.push(err765);
}
errors++;
}
else {
if(data374.file !== undefined){
const _errs884 = errors;
if(typeof data374.file !== "string"){
const err766 = {};
if(vErrors === null){
vErrors = [err766];
}
else {
vErrors.push(err766);
}
errors++;
}
var valid145 = _errs884 === errors;
}
else {
var valid145 = true;
}
if(valid145){
if(data374.reason !== undefined){
const _errs886 = errors;
if(typeof data374.reason !== "string"){
const err767 = {};
if(vErrors === null){
vErrors = [err767];
}
else {
vErrors.push(err767);
}
errors++;
}
var valid145 = _errs886 === errors;
}
else {
var valid145 = true;
}
}
}
}
else {
const err768 = {};
if(vErrors === null){
vErrors = [err768];
}
else {
vErrors.push(err768);
}
errors++;
}
}
var valid144 = _errs882 === errors;
if(!valid144){
break;
}
}
}
else {
const err769 = {};
if(vErrors === null){
vErrors = [err769];
}
else {
vErrors.push(err769);
}
errors++;
}
}
var valid143 = _errs880 === errors;
}
else {
var valid143 = true;
}
}
}
}
}
}
else {
const err770 = {};
if(vErrors === null){
vErrors = [err770];
}
else {
vErrors.push(err770);
}
errors++;
}
}
var _valid0 = _errs872 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 20];
}
else {
if(_valid0){
valid0 = true;
passing0 = 20;
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
}
if(!valid0){
const err771 = {};
if(vErrors === null){
vErrors = [err771];
}
else {
vErrors.push(err771);
}
errors++;
validate10.errors = vErrors;
return false;
}
else {
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
}
validate10.errors = vErrors;
return errors === 0;
}
