// Generated from zod by `npm run generate`. Do not edit.
// @ts-nocheck

export const isRunRecord: (value: unknown) => boolean = validate10;
const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"CoalFace run record","oneOf":[{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"started"},"install":{"type":"string"}},"required":["v","at","type","install"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"planned"},"plan":{"type":"object","properties":{"job":{"type":"object","properties":{"$schema":{"type":"string"},"task":{"type":"string","minLength":1,"description":"What to do at each spot."},"find":{"description":"Makes one spot for each matching line.","type":"object","properties":{"text":{"description":"Literal text within one line.","type":"string","minLength":1},"regex":{"description":"A JavaScript regular expression, tried on each line.","type":"string","minLength":1},"word":{"description":"Match whole words only.","type":"boolean"},"globs":{"description":"Search only these paths. A leading ! leaves paths out.","type":"array","items":{"type":"string","minLength":1}}},"additionalProperties":false},"replace":{"description":"Replace each match of find with this, without any worker.","type":"string"},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]},"file":{"type":"string","minLength":1,"description":"From the project's root. Without lines it may be a new file."},"startLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":1,"maximum":9007199254740991},"note":{"description":"For this spot's worker.","type":"string"},"after":{"description":"Spots that must be done first.","type":"array","items":{"anyOf":[{"type":"string","pattern":"^[^\\s:,|*`]{1,200}$"},{"type":"integer","minimum":0,"maximum":9007199254740991}]}}},"required":["file"],"additionalProperties":false}},"reach":{"description":"How many lines either side of a spot may be edited. Default 3.","anyOf":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"string","const":"file"}]},"digest":{"description":"What every worker needs to know.","type":"string"},"invariants":{"description":"Rules for each edited spot's new text.","type":"array","items":{"type":"object","properties":{"rule":{"type":"string","minLength":1},"mustMatch":{"type":"string","minLength":1},"mustNotMatch":{"type":"string","minLength":1}},"required":["rule"],"additionalProperties":false}},"gate":{"description":"A command that must exit 0 after the edits, or they are rolled back.","type":"string","minLength":1},"lcov":{"description":"A coverage file, read after the gate to name untested edits.","type":"string","minLength":1},"shape":{"type":"string","enum":["flat","chain","invariant","holistic","solo"]},"allowShrink":{"description":"Accept a rewrite that drops much of a file.","type":"boolean"},"allOrNothing":{"description":"Apply nothing unless every spot is edited or skipped.","type":"boolean"}},"required":["task"],"additionalProperties":false,"title":"CoalFace job"},"labels":{"type":"object","propertyNames":{"type":"string"},"additionalProperties":{"type":"string"}},"files":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"blob":{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2,"description":"Offset and length in the run's blobs file."},{"type":"null"}]}},"required":["file","blob"]}},"spots":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"file":{"type":"string"},"startLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"endLine":{"type":"integer","minimum":0,"maximum":9007199254740991},"whole":{"type":"boolean"},"repair":{"description":"Its lines count in the file as the levels before its own left it.","type":"boolean"},"note":{"type":"string"},"after":{"type":"array","items":{"type":"string"}},"context":{"type":"array","items":{"type":"string"}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["id","file","startLine","endLine"]}},"context":{"description":"Files that workers read and do not edit.","type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"text":{"type":"string"},"role":{"type":"string","enum":["rules","job","spot"]}},"required":["file","text","role"]}},"searched":{"type":"integer","minimum":0,"maximum":9007199254740991},"unread":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}},"excluded":{"type":"array","items":{"type":"string"}},"units":{"type":"array","items":{"type":"object","properties":{"id":{"type":"string"},"spots":{"type":"array","items":{"type":"string"}},"level":{"type":"integer","minimum":0,"maximum":9007199254740991},"after":{"type":"array","items":{"type":"string"}},"tier":{"type":"string","enum":["main","worker"]},"inputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991},"outputTokens":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["id","spots","level","after","tier","inputTokens","outputTokens"]}},"width":{"type":"integer","minimum":0,"maximum":9007199254740991},"pricing":{"type":"object","properties":{"main":{"type":"object","properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cacheRead":{"type":"number","minimum":0},"cacheWrite":{"type":"number","minimum":0}},"required":["input","output"]},"worker":{"type":"object","properties":{"input":{"type":"number","minimum":0},"output":{"type":"number","minimum":0},"cacheRead":{"type":"number","minimum":0},"cacheWrite":{"type":"number","minimum":0}},"required":["input","output"]}}},"estimate":{"type":"object","properties":{"soloUsd":{"type":"number","minimum":0},"swarmUsd":{"type":"number","minimum":0},"narrowedFrom":{"type":"integer","minimum":0,"maximum":9007199254740991}}},"scout":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["job","labels","files","spots","searched","unread","excluded","units","width","pricing","estimate"]}},"required":["v","at","type","plan"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"allowed"},"maxCostUsd":{"type":"number","minimum":0},"gateStartsRed":{"type":"boolean"}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"ordered"},"unit":{"type":"string"}},"required":["v","at","type","unit"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"spawned"},"unit":{"type":"string"},"tree":{"type":"object","properties":{"tag":{"type":"string","minLength":8},"leader":{"type":"object","properties":{"pid":{"type":"integer","minimum":0,"maximum":9007199254740991},"boot":{"type":"string"},"started":{"type":"string"},"namespace":{"type":"string"}},"required":["pid","boot"]}},"required":["tag","leader"]}},"required":["v","at","type","tree"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"replaced"},"verdicts":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"spot":{"type":"string"},"kind":{"type":"string","const":"edit"},"edits":{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["spot","kind","edits"]},{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"},"kind":{"type":"string","enum":["skip","finding","reject","flag","quarantine","blocked"]}},"required":["spot","reason","kind"]}]}}},"required":["v","at","type","verdicts"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"returned"},"unit":{"type":"string"},"verdicts":{"type":"array","items":{"anyOf":[{"type":"object","properties":{"spot":{"type":"string"},"kind":{"type":"string","const":"edit"},"edits":{"type":"array","items":{"type":"object","properties":{"start":{"type":"integer","minimum":0,"maximum":9007199254740991},"end":{"type":"integer","minimum":0,"maximum":9007199254740991},"text":{"type":"string"}},"required":["start","end","text"]}},"fate":{"anyOf":[{"type":"object","properties":{"moveTo":{"type":"string"}},"required":["moveTo"]},{"type":"object","properties":{"remove":{"type":"boolean","const":true}},"required":["remove"]}]}},"required":["spot","kind","edits"]},{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"},"kind":{"type":"string","enum":["skip","finding","reject","flag","quarantine","blocked"]}},"required":["spot","reason","kind"]}]}},"friction":{"type":"string"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","verdicts","spend"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"lost"},"unit":{"type":"string"},"reason":{"type":"string"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","reason","spend"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"requeued"},"unit":{"type":"string"},"throttled":{"type":"boolean"},"spend":{"type":"object","properties":{"input":{"type":"number"},"output":{"type":"number"},"tokensReported":{"type":"boolean"},"usd":{"type":"number","minimum":0},"usdReported":{"type":"boolean"}},"required":["input","output","tokensReported","usdReported"]}},"required":["v","at","type","unit","throttled"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"stopped"},"stop":{"type":"object","properties":{"cause":{"type":"string","enum":["usage-limit","rate-limit","unavailable","budget","interrupted","gate-red","too-costly"]},"detail":{"type":"string"},"resetsAt":{"type":"number"},"neededUsd":{"type":"number","minimum":0}},"required":["cause"]}},"required":["v","at","type","stop"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"gate"},"when":{"type":"string","enum":["before","after","restored"]},"result":{"type":"object","properties":{"command":{"type":"string"},"status":{"type":"string","enum":["green","red","timeout"]},"exitCode":{"anyOf":[{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},{"type":"null"}]},"output":{"type":"string"}},"required":["command","status","exitCode","output"]}},"required":["v","at","type","when","result"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"applying"},"gate":{"type":"string"},"writes":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"before":{"anyOf":[{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2,"description":"Offset and length in the run's blobs file."},{"type":"null"}]},"after":{"type":"array","items":[{"type":"integer","minimum":0,"maximum":9007199254740991},{"type":"integer","minimum":0,"maximum":9007199254740991}],"additionalItems":false,"minItems":2,"maxItems":2,"description":"Offset and length in the run's blobs file."}},"required":["file","before","after"]}},"folders":{"type":"array","items":{"type":"string"}},"flagged":{"type":"array","items":{"type":"object","properties":{"spot":{"type":"string"},"reason":{"type":"string"}},"required":["spot","reason"]}},"violations":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991},"rule":{"type":"string"}},"required":["file","line","rule"]}}},"required":["v","at","type","writes","folders","flagged","violations"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"applied"}},"required":["v","at","type"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"rescanned"},"afterword":{"type":"object","properties":{"stillMatching":{"type":"object","properties":{"count":{"type":"integer","minimum":0,"maximum":9007199254740991},"first":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"line":{"type":"integer","minimum":0,"maximum":9007199254740991}},"required":["file","line"]}}},"required":["count","first"]},"uncovered":{"type":"object","properties":{"basis":{"type":"string","enum":["lcov","guess"]},"files":{"type":"array","items":{"type":"string"}},"note":{"type":"string"}},"required":["basis","files"]}},"required":["uncovered"]}},"required":["v","at","type","afterword"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"undoing"},"cause":{"type":"string","enum":["gate","write-failed","all-or-nothing","interrupted","killed","requested"]},"detail":{"type":"string"}},"required":["v","at","type","cause"]},{"type":"object","properties":{"v":{"type":"number","const":1},"at":{"type":"number","description":"Epoch milliseconds."},"type":{"type":"string","const":"undone"},"kept":{"type":"array","items":{"type":"object","properties":{"file":{"type":"string"},"reason":{"type":"string"}},"required":["file","reason"]}}},"required":["v","at","type","kept"]}]};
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
}
}
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
var _valid0 = _errs1 === errors;
if(_valid0){
valid0 = true;
passing0 = 0;
}
const _errs11 = errors;
if(errors === _errs11){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if(((((data.v === undefined) && (missing1 = "v")) || ((data.at === undefined) && (missing1 = "at"))) || ((data.type === undefined) && (missing1 = "type"))) || ((data.plan === undefined) && (missing1 = "plan"))){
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
if(data.v !== undefined){
let data4 = data.v;
const _errs13 = errors;
if(!((typeof data4 == "number") && (isFinite(data4)))){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(1 !== data4){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
var valid2 = _errs13 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.at !== undefined){
let data5 = data.at;
const _errs15 = errors;
if(!((typeof data5 == "number") && (isFinite(data5)))){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
var valid2 = _errs15 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.type !== undefined){
let data6 = data.type;
const _errs17 = errors;
if(typeof data6 !== "string"){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if("planned" !== data6){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
var valid2 = _errs17 === errors;
}
else {
var valid2 = true;
}
if(valid2){
if(data.plan !== undefined){
let data7 = data.plan;
const _errs19 = errors;
if(errors === _errs19){
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
let missing2;
if((((((((((((data7.job === undefined) && (missing2 = "job")) || ((data7.labels === undefined) && (missing2 = "labels"))) || ((data7.files === undefined) && (missing2 = "files"))) || ((data7.spots === undefined) && (missing2 = "spots"))) || ((data7.searched === undefined) && (missing2 = "searched"))) || ((data7.unread === undefined) && (missing2 = "unread"))) || ((data7.excluded === undefined) && (missing2 = "excluded"))) || ((data7.units === undefined) && (missing2 = "units"))) || ((data7.width === undefined) && (missing2 = "width"))) || ((data7.pricing === undefined) && (missing2 = "pricing"))) || ((data7.estimate === undefined) && (missing2 = "estimate"))){
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
else {
if(data7.job !== undefined){
let data8 = data7.job;
const _errs21 = errors;
if(errors === _errs21){
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
let missing3;
if((data8.task === undefined) && (missing3 = "task")){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
else {
const _errs23 = errors;
for(const key0 in data8){
if(!(func2.call(schema11.oneOf[1].properties.plan.properties.job.properties, key0))){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
break;
}
}
if(_errs23 === errors){
if(data8.$schema !== undefined){
const _errs24 = errors;
if(typeof data8.$schema !== "string"){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
var valid4 = _errs24 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.task !== undefined){
let data10 = data8.task;
const _errs26 = errors;
if(errors === _errs26){
if(typeof data10 === "string"){
if(data10.length < 1){
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
var valid4 = _errs26 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.find !== undefined){
let data11 = data8.find;
const _errs28 = errors;
if(errors === _errs28){
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
const _errs30 = errors;
for(const key1 in data11){
if(!((((key1 === "text") || (key1 === "regex")) || (key1 === "word")) || (key1 === "globs"))){
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
break;
}
}
if(_errs30 === errors){
if(data11.text !== undefined){
let data12 = data11.text;
const _errs31 = errors;
if(errors === _errs31){
if(typeof data12 === "string"){
if(data12.length < 1){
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
var valid5 = _errs31 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.regex !== undefined){
let data13 = data11.regex;
const _errs33 = errors;
if(errors === _errs33){
if(typeof data13 === "string"){
if(data13.length < 1){
const err23 = {};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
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
var valid5 = _errs33 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.word !== undefined){
const _errs35 = errors;
if(typeof data11.word !== "boolean"){
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
var valid5 = _errs35 === errors;
}
else {
var valid5 = true;
}
if(valid5){
if(data11.globs !== undefined){
let data15 = data11.globs;
const _errs37 = errors;
if(errors === _errs37){
if(Array.isArray(data15)){
var valid6 = true;
const len0 = data15.length;
for(let i0=0; i0<len0; i0++){
let data16 = data15[i0];
const _errs39 = errors;
if(errors === _errs39){
if(typeof data16 === "string"){
if(data16.length < 1){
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
var valid6 = _errs39 === errors;
if(!valid6){
break;
}
}
}
else {
const err28 = {};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
var valid5 = _errs37 === errors;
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
var valid4 = _errs28 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.replace !== undefined){
const _errs41 = errors;
if(typeof data8.replace !== "string"){
const err30 = {};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
var valid4 = _errs41 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.spots !== undefined){
let data18 = data8.spots;
const _errs43 = errors;
if(errors === _errs43){
if(Array.isArray(data18)){
var valid7 = true;
const len1 = data18.length;
for(let i1=0; i1<len1; i1++){
let data19 = data18[i1];
const _errs45 = errors;
if(errors === _errs45){
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
let missing4;
if((data19.file === undefined) && (missing4 = "file")){
const err31 = {};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
else {
const _errs47 = errors;
for(const key2 in data19){
if(!((((((key2 === "id") || (key2 === "file")) || (key2 === "startLine")) || (key2 === "endLine")) || (key2 === "note")) || (key2 === "after"))){
const err32 = {};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
break;
}
}
if(_errs47 === errors){
if(data19.id !== undefined){
let data20 = data19.id;
const _errs48 = errors;
const _errs49 = errors;
let valid9 = false;
const _errs50 = errors;
if(errors === _errs50){
if(typeof data20 === "string"){
if(!pattern0.test(data20)){
const err33 = {};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
else {
const err34 = {};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
var _valid1 = _errs50 === errors;
valid9 = valid9 || _valid1;
if(!valid9){
const _errs52 = errors;
if(!(((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20))) && (isFinite(data20)))){
const err35 = {};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(errors === _errs52){
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 > 9007199254740991 || isNaN(data20)){
const err36 = {};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
else {
if(data20 < 0 || isNaN(data20)){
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
}
}
var _valid1 = _errs52 === errors;
valid9 = valid9 || _valid1;
}
if(!valid9){
const err38 = {};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
else {
errors = _errs49;
if(vErrors !== null){
if(_errs49){
vErrors.length = _errs49;
}
else {
vErrors = null;
}
}
}
var valid8 = _errs48 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.file !== undefined){
let data21 = data19.file;
const _errs54 = errors;
if(errors === _errs54){
if(typeof data21 === "string"){
if(data21.length < 1){
const err39 = {};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
else {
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
var valid8 = _errs54 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.startLine !== undefined){
let data22 = data19.startLine;
const _errs56 = errors;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err41 = {};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(errors === _errs56){
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 9007199254740991 || isNaN(data22)){
const err42 = {};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
else {
if(data22 < 1 || isNaN(data22)){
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
}
}
var valid8 = _errs56 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.endLine !== undefined){
let data23 = data19.endLine;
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
if(data19.note !== undefined){
const _errs60 = errors;
if(typeof data19.note !== "string"){
const err47 = {};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var valid8 = _errs60 === errors;
}
else {
var valid8 = true;
}
if(valid8){
if(data19.after !== undefined){
let data25 = data19.after;
const _errs62 = errors;
if(errors === _errs62){
if(Array.isArray(data25)){
var valid10 = true;
const len2 = data25.length;
for(let i2=0; i2<len2; i2++){
let data26 = data25[i2];
const _errs64 = errors;
const _errs65 = errors;
let valid11 = false;
const _errs66 = errors;
if(errors === _errs66){
if(typeof data26 === "string"){
if(!pattern0.test(data26)){
const err48 = {};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
else {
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
var _valid2 = _errs66 === errors;
valid11 = valid11 || _valid2;
if(!valid11){
const _errs68 = errors;
if(!(((typeof data26 == "number") && (!(data26 % 1) && !isNaN(data26))) && (isFinite(data26)))){
const err50 = {};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if(errors === _errs68){
if((typeof data26 == "number") && (isFinite(data26))){
if(data26 > 9007199254740991 || isNaN(data26)){
const err51 = {};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
else {
if(data26 < 0 || isNaN(data26)){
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
}
}
var _valid2 = _errs68 === errors;
valid11 = valid11 || _valid2;
}
if(!valid11){
const err53 = {};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
else {
errors = _errs65;
if(vErrors !== null){
if(_errs65){
vErrors.length = _errs65;
}
else {
vErrors = null;
}
}
}
var valid10 = _errs64 === errors;
if(!valid10){
break;
}
}
}
else {
const err54 = {};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
var valid8 = _errs62 === errors;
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
var valid7 = _errs45 === errors;
if(!valid7){
break;
}
}
}
else {
const err56 = {};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
var valid4 = _errs43 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.reach !== undefined){
let data27 = data8.reach;
const _errs70 = errors;
const _errs71 = errors;
let valid12 = false;
const _errs72 = errors;
if(!(((typeof data27 == "number") && (!(data27 % 1) && !isNaN(data27))) && (isFinite(data27)))){
const err57 = {};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if(errors === _errs72){
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 9007199254740991 || isNaN(data27)){
const err58 = {};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
else {
if(data27 < 0 || isNaN(data27)){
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
}
}
var _valid3 = _errs72 === errors;
valid12 = valid12 || _valid3;
if(!valid12){
const _errs74 = errors;
if(typeof data27 !== "string"){
const err60 = {};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if("file" !== data27){
const err61 = {};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
var _valid3 = _errs74 === errors;
valid12 = valid12 || _valid3;
}
if(!valid12){
const err62 = {};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
else {
errors = _errs71;
if(vErrors !== null){
if(_errs71){
vErrors.length = _errs71;
}
else {
vErrors = null;
}
}
}
var valid4 = _errs70 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.digest !== undefined){
const _errs76 = errors;
if(typeof data8.digest !== "string"){
const err63 = {};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
var valid4 = _errs76 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.invariants !== undefined){
let data29 = data8.invariants;
const _errs78 = errors;
if(errors === _errs78){
if(Array.isArray(data29)){
var valid13 = true;
const len3 = data29.length;
for(let i3=0; i3<len3; i3++){
let data30 = data29[i3];
const _errs80 = errors;
if(errors === _errs80){
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
let missing5;
if((data30.rule === undefined) && (missing5 = "rule")){
const err64 = {};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
else {
const _errs82 = errors;
for(const key3 in data30){
if(!(((key3 === "rule") || (key3 === "mustMatch")) || (key3 === "mustNotMatch"))){
const err65 = {};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
break;
}
}
if(_errs82 === errors){
if(data30.rule !== undefined){
let data31 = data30.rule;
const _errs83 = errors;
if(errors === _errs83){
if(typeof data31 === "string"){
if(data31.length < 1){
const err66 = {};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
else {
const err67 = {};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
var valid14 = _errs83 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data30.mustMatch !== undefined){
let data32 = data30.mustMatch;
const _errs85 = errors;
if(errors === _errs85){
if(typeof data32 === "string"){
if(data32.length < 1){
const err68 = {};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
else {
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
var valid14 = _errs85 === errors;
}
else {
var valid14 = true;
}
if(valid14){
if(data30.mustNotMatch !== undefined){
let data33 = data30.mustNotMatch;
const _errs87 = errors;
if(errors === _errs87){
if(typeof data33 === "string"){
if(data33.length < 1){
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
else {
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
var valid14 = _errs87 === errors;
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
var valid13 = _errs80 === errors;
if(!valid13){
break;
}
}
}
else {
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
var valid4 = _errs78 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.gate !== undefined){
let data34 = data8.gate;
const _errs89 = errors;
if(errors === _errs89){
if(typeof data34 === "string"){
if(data34.length < 1){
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
var valid4 = _errs89 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.lcov !== undefined){
let data35 = data8.lcov;
const _errs91 = errors;
if(errors === _errs91){
if(typeof data35 === "string"){
if(data35.length < 1){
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
else {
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
var valid4 = _errs91 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.shape !== undefined){
let data36 = data8.shape;
const _errs93 = errors;
if(typeof data36 !== "string"){
const err78 = {};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
if(!(((((data36 === "flat") || (data36 === "chain")) || (data36 === "invariant")) || (data36 === "holistic")) || (data36 === "solo"))){
const err79 = {};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
var valid4 = _errs93 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.allowShrink !== undefined){
const _errs95 = errors;
if(typeof data8.allowShrink !== "boolean"){
const err80 = {};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
var valid4 = _errs95 === errors;
}
else {
var valid4 = true;
}
if(valid4){
if(data8.allOrNothing !== undefined){
const _errs97 = errors;
if(typeof data8.allOrNothing !== "boolean"){
const err81 = {};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
var valid4 = _errs97 === errors;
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
var valid3 = _errs21 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.labels !== undefined){
let data39 = data7.labels;
const _errs99 = errors;
if(errors === _errs99){
if(data39 && typeof data39 == "object" && !Array.isArray(data39)){
for(const key4 in data39){
const _errs101 = errors;
if(typeof key4 !== "string"){
const err83 = {};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
var valid15 = _errs101 === errors;
if(!valid15){
const err84 = {};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
break;
}
}
if(valid15){
for(const key5 in data39){
const _errs104 = errors;
if(typeof data39[key5] !== "string"){
const err85 = {};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
var valid16 = _errs104 === errors;
if(!valid16){
break;
}
}
}
}
else {
const err86 = {};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
}
var valid3 = _errs99 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.files !== undefined){
let data41 = data7.files;
const _errs106 = errors;
if(errors === _errs106){
if(Array.isArray(data41)){
var valid17 = true;
const len4 = data41.length;
for(let i4=0; i4<len4; i4++){
let data42 = data41[i4];
const _errs108 = errors;
if(errors === _errs108){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
let missing6;
if(((data42.file === undefined) && (missing6 = "file")) || ((data42.blob === undefined) && (missing6 = "blob"))){
const err87 = {};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
else {
if(data42.file !== undefined){
const _errs110 = errors;
if(typeof data42.file !== "string"){
const err88 = {};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
var valid18 = _errs110 === errors;
}
else {
var valid18 = true;
}
if(valid18){
if(data42.blob !== undefined){
let data44 = data42.blob;
const _errs112 = errors;
const _errs113 = errors;
let valid19 = false;
const _errs114 = errors;
if(errors === _errs114){
if(Array.isArray(data44)){
if(data44.length > 2){
const err89 = {};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
else {
if(data44.length < 2){
const err90 = {};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
else {
const len5 = data44.length;
if(!(len5 <= 2)){
const err91 = {};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
else {
const len6 = data44.length;
if(len6 > 0){
let data45 = data44[0];
const _errs116 = errors;
if(!(((typeof data45 == "number") && (!(data45 % 1) && !isNaN(data45))) && (isFinite(data45)))){
const err92 = {};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
if(errors === _errs116){
if((typeof data45 == "number") && (isFinite(data45))){
if(data45 > 9007199254740991 || isNaN(data45)){
const err93 = {};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
else {
if(data45 < 0 || isNaN(data45)){
const err94 = {};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
}
}
}
var valid20 = _errs116 === errors;
}
if(valid20){
if(len6 > 1){
let data46 = data44[1];
const _errs118 = errors;
if(!(((typeof data46 == "number") && (!(data46 % 1) && !isNaN(data46))) && (isFinite(data46)))){
const err95 = {};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
if(errors === _errs118){
if((typeof data46 == "number") && (isFinite(data46))){
if(data46 > 9007199254740991 || isNaN(data46)){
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
if(data46 < 0 || isNaN(data46)){
const err97 = {};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
}
}
}
var valid20 = _errs118 === errors;
}
}
}
}
}
}
else {
const err98 = {};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
var _valid4 = _errs114 === errors;
valid19 = valid19 || _valid4;
if(!valid19){
const _errs120 = errors;
if(data44 !== null){
const err99 = {};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
var _valid4 = _errs120 === errors;
valid19 = valid19 || _valid4;
}
if(!valid19){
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
errors = _errs113;
if(vErrors !== null){
if(_errs113){
vErrors.length = _errs113;
}
else {
vErrors = null;
}
}
}
var valid18 = _errs112 === errors;
}
else {
var valid18 = true;
}
}
}
}
else {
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
var valid17 = _errs108 === errors;
if(!valid17){
break;
}
}
}
else {
const err102 = {};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
var valid3 = _errs106 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.spots !== undefined){
let data47 = data7.spots;
const _errs122 = errors;
if(errors === _errs122){
if(Array.isArray(data47)){
var valid21 = true;
const len7 = data47.length;
for(let i5=0; i5<len7; i5++){
let data48 = data47[i5];
const _errs124 = errors;
if(errors === _errs124){
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
let missing7;
if(((((data48.id === undefined) && (missing7 = "id")) || ((data48.file === undefined) && (missing7 = "file"))) || ((data48.startLine === undefined) && (missing7 = "startLine"))) || ((data48.endLine === undefined) && (missing7 = "endLine"))){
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
if(data48.id !== undefined){
const _errs126 = errors;
if(typeof data48.id !== "string"){
const err104 = {};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
var valid22 = _errs126 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.file !== undefined){
const _errs128 = errors;
if(typeof data48.file !== "string"){
const err105 = {};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
var valid22 = _errs128 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.startLine !== undefined){
let data51 = data48.startLine;
const _errs130 = errors;
if(!(((typeof data51 == "number") && (!(data51 % 1) && !isNaN(data51))) && (isFinite(data51)))){
const err106 = {};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
if(errors === _errs130){
if((typeof data51 == "number") && (isFinite(data51))){
if(data51 > 9007199254740991 || isNaN(data51)){
const err107 = {};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
else {
if(data51 < 0 || isNaN(data51)){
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
}
}
var valid22 = _errs130 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.endLine !== undefined){
let data52 = data48.endLine;
const _errs132 = errors;
if(!(((typeof data52 == "number") && (!(data52 % 1) && !isNaN(data52))) && (isFinite(data52)))){
const err109 = {};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
if(errors === _errs132){
if((typeof data52 == "number") && (isFinite(data52))){
if(data52 > 9007199254740991 || isNaN(data52)){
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
if(data52 < 0 || isNaN(data52)){
const err111 = {};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
}
}
var valid22 = _errs132 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.whole !== undefined){
const _errs134 = errors;
if(typeof data48.whole !== "boolean"){
const err112 = {};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
}
var valid22 = _errs134 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.repair !== undefined){
const _errs136 = errors;
if(typeof data48.repair !== "boolean"){
const err113 = {};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
var valid22 = _errs136 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.note !== undefined){
const _errs138 = errors;
if(typeof data48.note !== "string"){
const err114 = {};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
var valid22 = _errs138 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.after !== undefined){
let data56 = data48.after;
const _errs140 = errors;
if(errors === _errs140){
if(Array.isArray(data56)){
var valid23 = true;
const len8 = data56.length;
for(let i6=0; i6<len8; i6++){
const _errs142 = errors;
if(typeof data56[i6] !== "string"){
const err115 = {};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
var valid23 = _errs142 === errors;
if(!valid23){
break;
}
}
}
else {
const err116 = {};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
}
}
var valid22 = _errs140 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.context !== undefined){
let data58 = data48.context;
const _errs144 = errors;
if(errors === _errs144){
if(Array.isArray(data58)){
var valid24 = true;
const len9 = data58.length;
for(let i7=0; i7<len9; i7++){
const _errs146 = errors;
if(typeof data58[i7] !== "string"){
const err117 = {};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
var valid24 = _errs146 === errors;
if(!valid24){
break;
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
var valid22 = _errs144 === errors;
}
else {
var valid22 = true;
}
if(valid22){
if(data48.fate !== undefined){
let data60 = data48.fate;
const _errs148 = errors;
const _errs149 = errors;
let valid25 = false;
const _errs150 = errors;
if(errors === _errs150){
if(data60 && typeof data60 == "object" && !Array.isArray(data60)){
let missing8;
if((data60.moveTo === undefined) && (missing8 = "moveTo")){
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
if(data60.moveTo !== undefined){
if(typeof data60.moveTo !== "string"){
const err120 = {};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
}
}
}
}
else {
const err121 = {};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
var _valid5 = _errs150 === errors;
valid25 = valid25 || _valid5;
if(!valid25){
const _errs154 = errors;
if(errors === _errs154){
if(data60 && typeof data60 == "object" && !Array.isArray(data60)){
let missing9;
if((data60.remove === undefined) && (missing9 = "remove")){
const err122 = {};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
else {
if(data60.remove !== undefined){
let data62 = data60.remove;
if(typeof data62 !== "boolean"){
const err123 = {};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
if(true !== data62){
const err124 = {};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
}
}
else {
const err125 = {};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
var _valid5 = _errs154 === errors;
valid25 = valid25 || _valid5;
}
if(!valid25){
const err126 = {};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
else {
errors = _errs149;
if(vErrors !== null){
if(_errs149){
vErrors.length = _errs149;
}
else {
vErrors = null;
}
}
}
var valid22 = _errs148 === errors;
}
else {
var valid22 = true;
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
const err127 = {};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
}
var valid21 = _errs124 === errors;
if(!valid21){
break;
}
}
}
else {
const err128 = {};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
var valid3 = _errs122 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.context !== undefined){
let data63 = data7.context;
const _errs158 = errors;
if(errors === _errs158){
if(Array.isArray(data63)){
var valid28 = true;
const len10 = data63.length;
for(let i8=0; i8<len10; i8++){
let data64 = data63[i8];
const _errs160 = errors;
if(errors === _errs160){
if(data64 && typeof data64 == "object" && !Array.isArray(data64)){
let missing10;
if((((data64.file === undefined) && (missing10 = "file")) || ((data64.text === undefined) && (missing10 = "text"))) || ((data64.role === undefined) && (missing10 = "role"))){
const err129 = {};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
else {
if(data64.file !== undefined){
const _errs162 = errors;
if(typeof data64.file !== "string"){
const err130 = {};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
var valid29 = _errs162 === errors;
}
else {
var valid29 = true;
}
if(valid29){
if(data64.text !== undefined){
const _errs164 = errors;
if(typeof data64.text !== "string"){
const err131 = {};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
}
var valid29 = _errs164 === errors;
}
else {
var valid29 = true;
}
if(valid29){
if(data64.role !== undefined){
let data67 = data64.role;
const _errs166 = errors;
if(typeof data67 !== "string"){
const err132 = {};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
if(!(((data67 === "rules") || (data67 === "job")) || (data67 === "spot"))){
const err133 = {};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
var valid29 = _errs166 === errors;
}
else {
var valid29 = true;
}
}
}
}
}
else {
const err134 = {};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
var valid28 = _errs160 === errors;
if(!valid28){
break;
}
}
}
else {
const err135 = {};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
var valid3 = _errs158 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.searched !== undefined){
let data68 = data7.searched;
const _errs168 = errors;
if(!(((typeof data68 == "number") && (!(data68 % 1) && !isNaN(data68))) && (isFinite(data68)))){
const err136 = {};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
if(errors === _errs168){
if((typeof data68 == "number") && (isFinite(data68))){
if(data68 > 9007199254740991 || isNaN(data68)){
const err137 = {};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
else {
if(data68 < 0 || isNaN(data68)){
const err138 = {};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
}
}
}
var valid3 = _errs168 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.unread !== undefined){
let data69 = data7.unread;
const _errs170 = errors;
if(errors === _errs170){
if(Array.isArray(data69)){
var valid30 = true;
const len11 = data69.length;
for(let i9=0; i9<len11; i9++){
let data70 = data69[i9];
const _errs172 = errors;
if(errors === _errs172){
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
let missing11;
if(((data70.file === undefined) && (missing11 = "file")) || ((data70.reason === undefined) && (missing11 = "reason"))){
const err139 = {};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
else {
if(data70.file !== undefined){
const _errs174 = errors;
if(typeof data70.file !== "string"){
const err140 = {};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
var valid31 = _errs174 === errors;
}
else {
var valid31 = true;
}
if(valid31){
if(data70.reason !== undefined){
const _errs176 = errors;
if(typeof data70.reason !== "string"){
const err141 = {};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
var valid31 = _errs176 === errors;
}
else {
var valid31 = true;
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
var valid30 = _errs172 === errors;
if(!valid30){
break;
}
}
}
else {
const err143 = {};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
var valid3 = _errs170 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.excluded !== undefined){
let data73 = data7.excluded;
const _errs178 = errors;
if(errors === _errs178){
if(Array.isArray(data73)){
var valid32 = true;
const len12 = data73.length;
for(let i10=0; i10<len12; i10++){
const _errs180 = errors;
if(typeof data73[i10] !== "string"){
const err144 = {};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
var valid32 = _errs180 === errors;
if(!valid32){
break;
}
}
}
else {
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
var valid3 = _errs178 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.units !== undefined){
let data75 = data7.units;
const _errs182 = errors;
if(errors === _errs182){
if(Array.isArray(data75)){
var valid33 = true;
const len13 = data75.length;
for(let i11=0; i11<len13; i11++){
let data76 = data75[i11];
const _errs184 = errors;
if(errors === _errs184){
if(data76 && typeof data76 == "object" && !Array.isArray(data76)){
let missing12;
if((((((((data76.id === undefined) && (missing12 = "id")) || ((data76.spots === undefined) && (missing12 = "spots"))) || ((data76.level === undefined) && (missing12 = "level"))) || ((data76.after === undefined) && (missing12 = "after"))) || ((data76.tier === undefined) && (missing12 = "tier"))) || ((data76.inputTokens === undefined) && (missing12 = "inputTokens"))) || ((data76.outputTokens === undefined) && (missing12 = "outputTokens"))){
const err146 = {};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
else {
if(data76.id !== undefined){
const _errs186 = errors;
if(typeof data76.id !== "string"){
const err147 = {};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
var valid34 = _errs186 === errors;
}
else {
var valid34 = true;
}
if(valid34){
if(data76.spots !== undefined){
let data78 = data76.spots;
const _errs188 = errors;
if(errors === _errs188){
if(Array.isArray(data78)){
var valid35 = true;
const len14 = data78.length;
for(let i12=0; i12<len14; i12++){
const _errs190 = errors;
if(typeof data78[i12] !== "string"){
const err148 = {};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
var valid35 = _errs190 === errors;
if(!valid35){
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
var valid34 = _errs188 === errors;
}
else {
var valid34 = true;
}
if(valid34){
if(data76.level !== undefined){
let data80 = data76.level;
const _errs192 = errors;
if(!(((typeof data80 == "number") && (!(data80 % 1) && !isNaN(data80))) && (isFinite(data80)))){
const err150 = {};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
if(errors === _errs192){
if((typeof data80 == "number") && (isFinite(data80))){
if(data80 > 9007199254740991 || isNaN(data80)){
const err151 = {};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
else {
if(data80 < 0 || isNaN(data80)){
const err152 = {};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
}
}
var valid34 = _errs192 === errors;
}
else {
var valid34 = true;
}
if(valid34){
if(data76.after !== undefined){
let data81 = data76.after;
const _errs194 = errors;
if(errors === _errs194){
if(Array.isArray(data81)){
var valid36 = true;
const len15 = data81.length;
for(let i13=0; i13<len15; i13++){
const _errs196 = errors;
if(typeof data81[i13] !== "string"){
const err153 = {};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
}
var valid36 = _errs196 === errors;
if(!valid36){
break;
}
}
}
else {
const err154 = {};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
var valid34 = _errs194 === errors;
}
else {
var valid34 = true;
}
if(valid34){
if(data76.tier !== undefined){
let data83 = data76.tier;
const _errs198 = errors;
if(typeof data83 !== "string"){
const err155 = {};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
if(!((data83 === "main") || (data83 === "worker"))){
const err156 = {};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
var valid34 = _errs198 === errors;
}
else {
var valid34 = true;
}
if(valid34){
if(data76.inputTokens !== undefined){
let data84 = data76.inputTokens;
const _errs200 = errors;
if(!(((typeof data84 == "number") && (!(data84 % 1) && !isNaN(data84))) && (isFinite(data84)))){
const err157 = {};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
if(errors === _errs200){
if((typeof data84 == "number") && (isFinite(data84))){
if(data84 > 9007199254740991 || isNaN(data84)){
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
if(data84 < 0 || isNaN(data84)){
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
var valid34 = _errs200 === errors;
}
else {
var valid34 = true;
}
if(valid34){
if(data76.outputTokens !== undefined){
let data85 = data76.outputTokens;
const _errs202 = errors;
if(!(((typeof data85 == "number") && (!(data85 % 1) && !isNaN(data85))) && (isFinite(data85)))){
const err160 = {};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
if(errors === _errs202){
if((typeof data85 == "number") && (isFinite(data85))){
if(data85 > 9007199254740991 || isNaN(data85)){
const err161 = {};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
else {
if(data85 < 0 || isNaN(data85)){
const err162 = {};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
}
}
}
}
var valid34 = _errs202 === errors;
}
else {
var valid34 = true;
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
var valid33 = _errs184 === errors;
if(!valid33){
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
var valid3 = _errs182 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.width !== undefined){
let data86 = data7.width;
const _errs204 = errors;
if(!(((typeof data86 == "number") && (!(data86 % 1) && !isNaN(data86))) && (isFinite(data86)))){
const err165 = {};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
if(errors === _errs204){
if((typeof data86 == "number") && (isFinite(data86))){
if(data86 > 9007199254740991 || isNaN(data86)){
const err166 = {};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
else {
if(data86 < 0 || isNaN(data86)){
const err167 = {};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
}
}
}
}
var valid3 = _errs204 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.pricing !== undefined){
let data87 = data7.pricing;
const _errs206 = errors;
if(errors === _errs206){
if(data87 && typeof data87 == "object" && !Array.isArray(data87)){
if(data87.main !== undefined){
let data88 = data87.main;
const _errs208 = errors;
if(errors === _errs208){
if(data88 && typeof data88 == "object" && !Array.isArray(data88)){
let missing13;
if(((data88.input === undefined) && (missing13 = "input")) || ((data88.output === undefined) && (missing13 = "output"))){
const err168 = {};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
else {
if(data88.input !== undefined){
let data89 = data88.input;
const _errs210 = errors;
if(errors === _errs210){
if((typeof data89 == "number") && (isFinite(data89))){
if(data89 < 0 || isNaN(data89)){
const err169 = {};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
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
var valid38 = _errs210 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data88.output !== undefined){
let data90 = data88.output;
const _errs212 = errors;
if(errors === _errs212){
if((typeof data90 == "number") && (isFinite(data90))){
if(data90 < 0 || isNaN(data90)){
const err171 = {};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
else {
const err172 = {};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
var valid38 = _errs212 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data88.cacheRead !== undefined){
let data91 = data88.cacheRead;
const _errs214 = errors;
if(errors === _errs214){
if((typeof data91 == "number") && (isFinite(data91))){
if(data91 < 0 || isNaN(data91)){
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
else {
const err174 = {};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
}
var valid38 = _errs214 === errors;
}
else {
var valid38 = true;
}
if(valid38){
if(data88.cacheWrite !== undefined){
let data92 = data88.cacheWrite;
const _errs216 = errors;
if(errors === _errs216){
if((typeof data92 == "number") && (isFinite(data92))){
if(data92 < 0 || isNaN(data92)){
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
else {
const err176 = {};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
var valid38 = _errs216 === errors;
}
else {
var valid38 = true;
}
}
}
}
}
}
else {
const err177 = {};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
var valid37 = _errs208 === errors;
}
else {
var valid37 = true;
}
if(valid37){
if(data87.worker !== undefined){
let data93 = data87.worker;
const _errs218 = errors;
if(errors === _errs218){
if(data93 && typeof data93 == "object" && !Array.isArray(data93)){
let missing14;
if(((data93.input === undefined) && (missing14 = "input")) || ((data93.output === undefined) && (missing14 = "output"))){
const err178 = {};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
else {
if(data93.input !== undefined){
let data94 = data93.input;
const _errs220 = errors;
if(errors === _errs220){
if((typeof data94 == "number") && (isFinite(data94))){
if(data94 < 0 || isNaN(data94)){
const err179 = {};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
else {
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
var valid39 = _errs220 === errors;
}
else {
var valid39 = true;
}
if(valid39){
if(data93.output !== undefined){
let data95 = data93.output;
const _errs222 = errors;
if(errors === _errs222){
if((typeof data95 == "number") && (isFinite(data95))){
if(data95 < 0 || isNaN(data95)){
const err181 = {};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
else {
const err182 = {};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
var valid39 = _errs222 === errors;
}
else {
var valid39 = true;
}
if(valid39){
if(data93.cacheRead !== undefined){
let data96 = data93.cacheRead;
const _errs224 = errors;
if(errors === _errs224){
if((typeof data96 == "number") && (isFinite(data96))){
if(data96 < 0 || isNaN(data96)){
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
else {
const err184 = {};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
var valid39 = _errs224 === errors;
}
else {
var valid39 = true;
}
if(valid39){
if(data93.cacheWrite !== undefined){
let data97 = data93.cacheWrite;
const _errs226 = errors;
if(errors === _errs226){
if((typeof data97 == "number") && (isFinite(data97))){
if(data97 < 0 || isNaN(data97)){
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
var valid39 = _errs226 === errors;
}
else {
var valid39 = true;
}
}
}
}
}
}
else {
const err187 = {};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
var valid37 = _errs218 === errors;
}
else {
var valid37 = true;
}
}
}
else {
const err188 = {};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
var valid3 = _errs206 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.estimate !== undefined){
let data98 = data7.estimate;
const _errs228 = errors;
if(errors === _errs228){
if(data98 && typeof data98 == "object" && !Array.isArray(data98)){
if(data98.soloUsd !== undefined){
let data99 = data98.soloUsd;
const _errs230 = errors;
if(errors === _errs230){
if((typeof data99 == "number") && (isFinite(data99))){
if(data99 < 0 || isNaN(data99)){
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
else {
const err190 = {};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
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
if(data98.swarmUsd !== undefined){
let data100 = data98.swarmUsd;
const _errs232 = errors;
if(errors === _errs232){
if((typeof data100 == "number") && (isFinite(data100))){
if(data100 < 0 || isNaN(data100)){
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
var valid40 = _errs232 === errors;
}
else {
var valid40 = true;
}
if(valid40){
if(data98.narrowedFrom !== undefined){
let data101 = data98.narrowedFrom;
const _errs234 = errors;
if(!(((typeof data101 == "number") && (!(data101 % 1) && !isNaN(data101))) && (isFinite(data101)))){
const err193 = {};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
if(errors === _errs234){
if((typeof data101 == "number") && (isFinite(data101))){
if(data101 > 9007199254740991 || isNaN(data101)){
const err194 = {};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
else {
if(data101 < 0 || isNaN(data101)){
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
var valid3 = _errs228 === errors;
}
else {
var valid3 = true;
}
if(valid3){
if(data7.scout !== undefined){
let data102 = data7.scout;
const _errs236 = errors;
if(errors === _errs236){
if(data102 && typeof data102 == "object" && !Array.isArray(data102)){
let missing15;
if(((((data102.input === undefined) && (missing15 = "input")) || ((data102.output === undefined) && (missing15 = "output"))) || ((data102.tokensReported === undefined) && (missing15 = "tokensReported"))) || ((data102.usdReported === undefined) && (missing15 = "usdReported"))){
const err197 = {};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
else {
if(data102.input !== undefined){
let data103 = data102.input;
const _errs238 = errors;
if(!((typeof data103 == "number") && (isFinite(data103)))){
const err198 = {};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
var valid41 = _errs238 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data102.output !== undefined){
let data104 = data102.output;
const _errs240 = errors;
if(!((typeof data104 == "number") && (isFinite(data104)))){
const err199 = {};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
var valid41 = _errs240 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data102.tokensReported !== undefined){
const _errs242 = errors;
if(typeof data102.tokensReported !== "boolean"){
const err200 = {};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
var valid41 = _errs242 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data102.usd !== undefined){
let data106 = data102.usd;
const _errs244 = errors;
if(errors === _errs244){
if((typeof data106 == "number") && (isFinite(data106))){
if(data106 < 0 || isNaN(data106)){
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
var valid41 = _errs244 === errors;
}
else {
var valid41 = true;
}
if(valid41){
if(data102.usdReported !== undefined){
const _errs246 = errors;
if(typeof data102.usdReported !== "boolean"){
const err203 = {};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
var valid41 = _errs246 === errors;
}
else {
var valid41 = true;
}
}
}
}
}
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
var valid3 = _errs236 === errors;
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
var valid2 = _errs19 === errors;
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
var _valid0 = _errs11 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 1];
}
else {
if(_valid0){
valid0 = true;
passing0 = 1;
}
const _errs248 = errors;
if(errors === _errs248){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing16;
if((((data.v === undefined) && (missing16 = "v")) || ((data.at === undefined) && (missing16 = "at"))) || ((data.type === undefined) && (missing16 = "type"))){
const err207 = {};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
else {
if(data.v !== undefined){
let data108 = data.v;
const _errs250 = errors;
if(!((typeof data108 == "number") && (isFinite(data108)))){
const err208 = {};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
if(1 !== data108){
const err209 = {};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
var valid42 = _errs250 === errors;
}
else {
var valid42 = true;
}
if(valid42){
if(data.at !== undefined){
let data109 = data.at;
const _errs252 = errors;
if(!((typeof data109 == "number") && (isFinite(data109)))){
const err210 = {};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
var valid42 = _errs252 === errors;
}
else {
var valid42 = true;
}
if(valid42){
if(data.type !== undefined){
let data110 = data.type;
const _errs254 = errors;
if(typeof data110 !== "string"){
const err211 = {};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
if("allowed" !== data110){
const err212 = {};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
var valid42 = _errs254 === errors;
}
else {
var valid42 = true;
}
if(valid42){
if(data.maxCostUsd !== undefined){
let data111 = data.maxCostUsd;
const _errs256 = errors;
if(errors === _errs256){
if((typeof data111 == "number") && (isFinite(data111))){
if(data111 < 0 || isNaN(data111)){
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
var valid42 = _errs256 === errors;
}
else {
var valid42 = true;
}
if(valid42){
if(data.gateStartsRed !== undefined){
const _errs258 = errors;
if(typeof data.gateStartsRed !== "boolean"){
const err215 = {};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
var valid42 = _errs258 === errors;
}
else {
var valid42 = true;
}
}
}
}
}
}
}
else {
const err216 = {};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
var _valid0 = _errs248 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 2];
}
else {
if(_valid0){
valid0 = true;
passing0 = 2;
}
const _errs260 = errors;
if(errors === _errs260){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing17;
if(((((data.v === undefined) && (missing17 = "v")) || ((data.at === undefined) && (missing17 = "at"))) || ((data.type === undefined) && (missing17 = "type"))) || ((data.unit === undefined) && (missing17 = "unit"))){
const err217 = {};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
else {
if(data.v !== undefined){
let data113 = data.v;
const _errs262 = errors;
if(!((typeof data113 == "number") && (isFinite(data113)))){
const err218 = {};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
if(1 !== data113){
const err219 = {};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
var valid43 = _errs262 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data.at !== undefined){
let data114 = data.at;
const _errs264 = errors;
if(!((typeof data114 == "number") && (isFinite(data114)))){
const err220 = {};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
var valid43 = _errs264 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data.type !== undefined){
let data115 = data.type;
const _errs266 = errors;
if(typeof data115 !== "string"){
const err221 = {};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
if("ordered" !== data115){
const err222 = {};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
var valid43 = _errs266 === errors;
}
else {
var valid43 = true;
}
if(valid43){
if(data.unit !== undefined){
const _errs268 = errors;
if(typeof data.unit !== "string"){
const err223 = {};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
var valid43 = _errs268 === errors;
}
else {
var valid43 = true;
}
}
}
}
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
var _valid0 = _errs260 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 3];
}
else {
if(_valid0){
valid0 = true;
passing0 = 3;
}
const _errs270 = errors;
if(errors === _errs270){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing18;
if(((((data.v === undefined) && (missing18 = "v")) || ((data.at === undefined) && (missing18 = "at"))) || ((data.type === undefined) && (missing18 = "type"))) || ((data.tree === undefined) && (missing18 = "tree"))){
const err225 = {};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
else {
if(data.v !== undefined){
let data117 = data.v;
const _errs272 = errors;
if(!((typeof data117 == "number") && (isFinite(data117)))){
const err226 = {};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
if(1 !== data117){
const err227 = {};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
var valid44 = _errs272 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.at !== undefined){
let data118 = data.at;
const _errs274 = errors;
if(!((typeof data118 == "number") && (isFinite(data118)))){
const err228 = {};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
var valid44 = _errs274 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.type !== undefined){
let data119 = data.type;
const _errs276 = errors;
if(typeof data119 !== "string"){
const err229 = {};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
}
if("spawned" !== data119){
const err230 = {};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
var valid44 = _errs276 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.unit !== undefined){
const _errs278 = errors;
if(typeof data.unit !== "string"){
const err231 = {};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
var valid44 = _errs278 === errors;
}
else {
var valid44 = true;
}
if(valid44){
if(data.tree !== undefined){
let data121 = data.tree;
const _errs280 = errors;
if(errors === _errs280){
if(data121 && typeof data121 == "object" && !Array.isArray(data121)){
let missing19;
if(((data121.tag === undefined) && (missing19 = "tag")) || ((data121.leader === undefined) && (missing19 = "leader"))){
const err232 = {};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
else {
if(data121.tag !== undefined){
let data122 = data121.tag;
const _errs282 = errors;
if(errors === _errs282){
if(typeof data122 === "string"){
if(data122.length < 8){
const err233 = {};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
}
else {
const err234 = {};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
var valid45 = _errs282 === errors;
}
else {
var valid45 = true;
}
if(valid45){
if(data121.leader !== undefined){
let data123 = data121.leader;
const _errs284 = errors;
if(errors === _errs284){
if(data123 && typeof data123 == "object" && !Array.isArray(data123)){
let missing20;
if(((data123.pid === undefined) && (missing20 = "pid")) || ((data123.boot === undefined) && (missing20 = "boot"))){
const err235 = {};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
else {
if(data123.pid !== undefined){
let data124 = data123.pid;
const _errs286 = errors;
if(!(((typeof data124 == "number") && (!(data124 % 1) && !isNaN(data124))) && (isFinite(data124)))){
const err236 = {};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
if(errors === _errs286){
if((typeof data124 == "number") && (isFinite(data124))){
if(data124 > 9007199254740991 || isNaN(data124)){
const err237 = {};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
else {
if(data124 < 0 || isNaN(data124)){
const err238 = {};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
}
}
var valid46 = _errs286 === errors;
}
else {
var valid46 = true;
}
if(valid46){
if(data123.boot !== undefined){
const _errs288 = errors;
if(typeof data123.boot !== "string"){
const err239 = {};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
var valid46 = _errs288 === errors;
}
else {
var valid46 = true;
}
if(valid46){
if(data123.started !== undefined){
const _errs290 = errors;
if(typeof data123.started !== "string"){
const err240 = {};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
var valid46 = _errs290 === errors;
}
else {
var valid46 = true;
}
if(valid46){
if(data123.namespace !== undefined){
const _errs292 = errors;
if(typeof data123.namespace !== "string"){
const err241 = {};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
var valid46 = _errs292 === errors;
}
else {
var valid46 = true;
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
var valid45 = _errs284 === errors;
}
else {
var valid45 = true;
}
}
}
}
else {
const err243 = {};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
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
else {
const err244 = {};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
var _valid0 = _errs270 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 4];
}
else {
if(_valid0){
valid0 = true;
passing0 = 4;
}
const _errs294 = errors;
if(errors === _errs294){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing21;
if(((((data.v === undefined) && (missing21 = "v")) || ((data.at === undefined) && (missing21 = "at"))) || ((data.type === undefined) && (missing21 = "type"))) || ((data.verdicts === undefined) && (missing21 = "verdicts"))){
const err245 = {};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
else {
if(data.v !== undefined){
let data128 = data.v;
const _errs296 = errors;
if(!((typeof data128 == "number") && (isFinite(data128)))){
const err246 = {};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
if(1 !== data128){
const err247 = {};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
var valid47 = _errs296 === errors;
}
else {
var valid47 = true;
}
if(valid47){
if(data.at !== undefined){
let data129 = data.at;
const _errs298 = errors;
if(!((typeof data129 == "number") && (isFinite(data129)))){
const err248 = {};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
}
var valid47 = _errs298 === errors;
}
else {
var valid47 = true;
}
if(valid47){
if(data.type !== undefined){
let data130 = data.type;
const _errs300 = errors;
if(typeof data130 !== "string"){
const err249 = {};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
if("replaced" !== data130){
const err250 = {};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
var valid47 = _errs300 === errors;
}
else {
var valid47 = true;
}
if(valid47){
if(data.verdicts !== undefined){
let data131 = data.verdicts;
const _errs302 = errors;
if(errors === _errs302){
if(Array.isArray(data131)){
var valid48 = true;
const len16 = data131.length;
for(let i14=0; i14<len16; i14++){
let data132 = data131[i14];
const _errs304 = errors;
const _errs305 = errors;
let valid49 = false;
const _errs306 = errors;
if(errors === _errs306){
if(data132 && typeof data132 == "object" && !Array.isArray(data132)){
let missing22;
if((((data132.spot === undefined) && (missing22 = "spot")) || ((data132.kind === undefined) && (missing22 = "kind"))) || ((data132.edits === undefined) && (missing22 = "edits"))){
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
if(data132.spot !== undefined){
const _errs308 = errors;
if(typeof data132.spot !== "string"){
const err252 = {};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
var valid50 = _errs308 === errors;
}
else {
var valid50 = true;
}
if(valid50){
if(data132.kind !== undefined){
let data134 = data132.kind;
const _errs310 = errors;
if(typeof data134 !== "string"){
const err253 = {};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
if("edit" !== data134){
const err254 = {};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
var valid50 = _errs310 === errors;
}
else {
var valid50 = true;
}
if(valid50){
if(data132.edits !== undefined){
let data135 = data132.edits;
const _errs312 = errors;
if(errors === _errs312){
if(Array.isArray(data135)){
var valid51 = true;
const len17 = data135.length;
for(let i15=0; i15<len17; i15++){
let data136 = data135[i15];
const _errs314 = errors;
if(errors === _errs314){
if(data136 && typeof data136 == "object" && !Array.isArray(data136)){
let missing23;
if((((data136.start === undefined) && (missing23 = "start")) || ((data136.end === undefined) && (missing23 = "end"))) || ((data136.text === undefined) && (missing23 = "text"))){
const err255 = {};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
else {
if(data136.start !== undefined){
let data137 = data136.start;
const _errs316 = errors;
if(!(((typeof data137 == "number") && (!(data137 % 1) && !isNaN(data137))) && (isFinite(data137)))){
const err256 = {};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
}
if(errors === _errs316){
if((typeof data137 == "number") && (isFinite(data137))){
if(data137 > 9007199254740991 || isNaN(data137)){
const err257 = {};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
else {
if(data137 < 0 || isNaN(data137)){
const err258 = {};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
}
}
var valid52 = _errs316 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data136.end !== undefined){
let data138 = data136.end;
const _errs318 = errors;
if(!(((typeof data138 == "number") && (!(data138 % 1) && !isNaN(data138))) && (isFinite(data138)))){
const err259 = {};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
if(errors === _errs318){
if((typeof data138 == "number") && (isFinite(data138))){
if(data138 > 9007199254740991 || isNaN(data138)){
const err260 = {};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
else {
if(data138 < 0 || isNaN(data138)){
const err261 = {};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
}
}
var valid52 = _errs318 === errors;
}
else {
var valid52 = true;
}
if(valid52){
if(data136.text !== undefined){
const _errs320 = errors;
if(typeof data136.text !== "string"){
const err262 = {};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
var valid52 = _errs320 === errors;
}
else {
var valid52 = true;
}
}
}
}
}
else {
const err263 = {};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
var valid51 = _errs314 === errors;
if(!valid51){
break;
}
}
}
else {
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
var valid50 = _errs312 === errors;
}
else {
var valid50 = true;
}
if(valid50){
if(data132.fate !== undefined){
let data140 = data132.fate;
const _errs322 = errors;
const _errs323 = errors;
let valid53 = false;
const _errs324 = errors;
if(errors === _errs324){
if(data140 && typeof data140 == "object" && !Array.isArray(data140)){
let missing24;
if((data140.moveTo === undefined) && (missing24 = "moveTo")){
const err265 = {};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
else {
if(data140.moveTo !== undefined){
if(typeof data140.moveTo !== "string"){
const err266 = {};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
}
}
}
else {
const err267 = {};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
var _valid7 = _errs324 === errors;
valid53 = valid53 || _valid7;
if(!valid53){
const _errs328 = errors;
if(errors === _errs328){
if(data140 && typeof data140 == "object" && !Array.isArray(data140)){
let missing25;
if((data140.remove === undefined) && (missing25 = "remove")){
const err268 = {};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
else {
if(data140.remove !== undefined){
let data142 = data140.remove;
if(typeof data142 !== "boolean"){
const err269 = {};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
if(true !== data142){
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
}
}
else {
const err271 = {};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
var _valid7 = _errs328 === errors;
valid53 = valid53 || _valid7;
}
if(!valid53){
const err272 = {};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
else {
errors = _errs323;
if(vErrors !== null){
if(_errs323){
vErrors.length = _errs323;
}
else {
vErrors = null;
}
}
}
var valid50 = _errs322 === errors;
}
else {
var valid50 = true;
}
}
}
}
}
}
else {
const err273 = {};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
}
var _valid6 = _errs306 === errors;
valid49 = valid49 || _valid6;
if(!valid49){
const _errs332 = errors;
if(errors === _errs332){
if(data132 && typeof data132 == "object" && !Array.isArray(data132)){
let missing26;
if((((data132.spot === undefined) && (missing26 = "spot")) || ((data132.reason === undefined) && (missing26 = "reason"))) || ((data132.kind === undefined) && (missing26 = "kind"))){
const err274 = {};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
else {
if(data132.spot !== undefined){
const _errs334 = errors;
if(typeof data132.spot !== "string"){
const err275 = {};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
var valid56 = _errs334 === errors;
}
else {
var valid56 = true;
}
if(valid56){
if(data132.reason !== undefined){
const _errs336 = errors;
if(typeof data132.reason !== "string"){
const err276 = {};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
}
var valid56 = _errs336 === errors;
}
else {
var valid56 = true;
}
if(valid56){
if(data132.kind !== undefined){
let data145 = data132.kind;
const _errs338 = errors;
if(typeof data145 !== "string"){
const err277 = {};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
if(!((((((data145 === "skip") || (data145 === "finding")) || (data145 === "reject")) || (data145 === "flag")) || (data145 === "quarantine")) || (data145 === "blocked"))){
const err278 = {};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
var valid56 = _errs338 === errors;
}
else {
var valid56 = true;
}
}
}
}
}
else {
const err279 = {};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
}
var _valid6 = _errs332 === errors;
valid49 = valid49 || _valid6;
}
if(!valid49){
const err280 = {};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
else {
errors = _errs305;
if(vErrors !== null){
if(_errs305){
vErrors.length = _errs305;
}
else {
vErrors = null;
}
}
}
var valid48 = _errs304 === errors;
if(!valid48){
break;
}
}
}
else {
const err281 = {};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
}
var valid47 = _errs302 === errors;
}
else {
var valid47 = true;
}
}
}
}
}
}
else {
const err282 = {};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
}
var _valid0 = _errs294 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 5];
}
else {
if(_valid0){
valid0 = true;
passing0 = 5;
}
const _errs340 = errors;
if(errors === _errs340){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing27;
if(((((((data.v === undefined) && (missing27 = "v")) || ((data.at === undefined) && (missing27 = "at"))) || ((data.type === undefined) && (missing27 = "type"))) || ((data.unit === undefined) && (missing27 = "unit"))) || ((data.verdicts === undefined) && (missing27 = "verdicts"))) || ((data.spend === undefined) && (missing27 = "spend"))){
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
if(data.v !== undefined){
let data146 = data.v;
const _errs342 = errors;
if(!((typeof data146 == "number") && (isFinite(data146)))){
const err284 = {};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
if(1 !== data146){
const err285 = {};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
var valid57 = _errs342 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data.at !== undefined){
let data147 = data.at;
const _errs344 = errors;
if(!((typeof data147 == "number") && (isFinite(data147)))){
const err286 = {};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
var valid57 = _errs344 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data.type !== undefined){
let data148 = data.type;
const _errs346 = errors;
if(typeof data148 !== "string"){
const err287 = {};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
if("returned" !== data148){
const err288 = {};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
var valid57 = _errs346 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data.unit !== undefined){
const _errs348 = errors;
if(typeof data.unit !== "string"){
const err289 = {};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
var valid57 = _errs348 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data.verdicts !== undefined){
let data150 = data.verdicts;
const _errs350 = errors;
if(errors === _errs350){
if(Array.isArray(data150)){
var valid58 = true;
const len18 = data150.length;
for(let i16=0; i16<len18; i16++){
let data151 = data150[i16];
const _errs352 = errors;
const _errs353 = errors;
let valid59 = false;
const _errs354 = errors;
if(errors === _errs354){
if(data151 && typeof data151 == "object" && !Array.isArray(data151)){
let missing28;
if((((data151.spot === undefined) && (missing28 = "spot")) || ((data151.kind === undefined) && (missing28 = "kind"))) || ((data151.edits === undefined) && (missing28 = "edits"))){
const err290 = {};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
else {
if(data151.spot !== undefined){
const _errs356 = errors;
if(typeof data151.spot !== "string"){
const err291 = {};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
var valid60 = _errs356 === errors;
}
else {
var valid60 = true;
}
if(valid60){
if(data151.kind !== undefined){
let data153 = data151.kind;
const _errs358 = errors;
if(typeof data153 !== "string"){
const err292 = {};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
if("edit" !== data153){
const err293 = {};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
var valid60 = _errs358 === errors;
}
else {
var valid60 = true;
}
if(valid60){
if(data151.edits !== undefined){
let data154 = data151.edits;
const _errs360 = errors;
if(errors === _errs360){
if(Array.isArray(data154)){
var valid61 = true;
const len19 = data154.length;
for(let i17=0; i17<len19; i17++){
let data155 = data154[i17];
const _errs362 = errors;
if(errors === _errs362){
if(data155 && typeof data155 == "object" && !Array.isArray(data155)){
let missing29;
if((((data155.start === undefined) && (missing29 = "start")) || ((data155.end === undefined) && (missing29 = "end"))) || ((data155.text === undefined) && (missing29 = "text"))){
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
if(data155.start !== undefined){
let data156 = data155.start;
const _errs364 = errors;
if(!(((typeof data156 == "number") && (!(data156 % 1) && !isNaN(data156))) && (isFinite(data156)))){
const err295 = {};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
if(errors === _errs364){
if((typeof data156 == "number") && (isFinite(data156))){
if(data156 > 9007199254740991 || isNaN(data156)){
const err296 = {};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
else {
if(data156 < 0 || isNaN(data156)){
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
}
}
var valid62 = _errs364 === errors;
}
else {
var valid62 = true;
}
if(valid62){
if(data155.end !== undefined){
let data157 = data155.end;
const _errs366 = errors;
if(!(((typeof data157 == "number") && (!(data157 % 1) && !isNaN(data157))) && (isFinite(data157)))){
const err298 = {};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
if(errors === _errs366){
if((typeof data157 == "number") && (isFinite(data157))){
if(data157 > 9007199254740991 || isNaN(data157)){
const err299 = {};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
else {
if(data157 < 0 || isNaN(data157)){
const err300 = {};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
}
}
}
var valid62 = _errs366 === errors;
}
else {
var valid62 = true;
}
if(valid62){
if(data155.text !== undefined){
const _errs368 = errors;
if(typeof data155.text !== "string"){
const err301 = {};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
var valid62 = _errs368 === errors;
}
else {
var valid62 = true;
}
}
}
}
}
else {
const err302 = {};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
}
var valid61 = _errs362 === errors;
if(!valid61){
break;
}
}
}
else {
const err303 = {};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
}
var valid60 = _errs360 === errors;
}
else {
var valid60 = true;
}
if(valid60){
if(data151.fate !== undefined){
let data159 = data151.fate;
const _errs370 = errors;
const _errs371 = errors;
let valid63 = false;
const _errs372 = errors;
if(errors === _errs372){
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
let missing30;
if((data159.moveTo === undefined) && (missing30 = "moveTo")){
const err304 = {};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
else {
if(data159.moveTo !== undefined){
if(typeof data159.moveTo !== "string"){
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
}
}
else {
const err306 = {};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
}
var _valid9 = _errs372 === errors;
valid63 = valid63 || _valid9;
if(!valid63){
const _errs376 = errors;
if(errors === _errs376){
if(data159 && typeof data159 == "object" && !Array.isArray(data159)){
let missing31;
if((data159.remove === undefined) && (missing31 = "remove")){
const err307 = {};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
else {
if(data159.remove !== undefined){
let data161 = data159.remove;
if(typeof data161 !== "boolean"){
const err308 = {};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
if(true !== data161){
const err309 = {};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
}
}
}
else {
const err310 = {};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
}
var _valid9 = _errs376 === errors;
valid63 = valid63 || _valid9;
}
if(!valid63){
const err311 = {};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
else {
errors = _errs371;
if(vErrors !== null){
if(_errs371){
vErrors.length = _errs371;
}
else {
vErrors = null;
}
}
}
var valid60 = _errs370 === errors;
}
else {
var valid60 = true;
}
}
}
}
}
}
else {
const err312 = {};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
var _valid8 = _errs354 === errors;
valid59 = valid59 || _valid8;
if(!valid59){
const _errs380 = errors;
if(errors === _errs380){
if(data151 && typeof data151 == "object" && !Array.isArray(data151)){
let missing32;
if((((data151.spot === undefined) && (missing32 = "spot")) || ((data151.reason === undefined) && (missing32 = "reason"))) || ((data151.kind === undefined) && (missing32 = "kind"))){
const err313 = {};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
else {
if(data151.spot !== undefined){
const _errs382 = errors;
if(typeof data151.spot !== "string"){
const err314 = {};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
var valid66 = _errs382 === errors;
}
else {
var valid66 = true;
}
if(valid66){
if(data151.reason !== undefined){
const _errs384 = errors;
if(typeof data151.reason !== "string"){
const err315 = {};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
var valid66 = _errs384 === errors;
}
else {
var valid66 = true;
}
if(valid66){
if(data151.kind !== undefined){
let data164 = data151.kind;
const _errs386 = errors;
if(typeof data164 !== "string"){
const err316 = {};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
if(!((((((data164 === "skip") || (data164 === "finding")) || (data164 === "reject")) || (data164 === "flag")) || (data164 === "quarantine")) || (data164 === "blocked"))){
const err317 = {};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
var valid66 = _errs386 === errors;
}
else {
var valid66 = true;
}
}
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
var _valid8 = _errs380 === errors;
valid59 = valid59 || _valid8;
}
if(!valid59){
const err319 = {};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
else {
errors = _errs353;
if(vErrors !== null){
if(_errs353){
vErrors.length = _errs353;
}
else {
vErrors = null;
}
}
}
var valid58 = _errs352 === errors;
if(!valid58){
break;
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
var valid57 = _errs350 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data.friction !== undefined){
const _errs388 = errors;
if(typeof data.friction !== "string"){
const err321 = {};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
var valid57 = _errs388 === errors;
}
else {
var valid57 = true;
}
if(valid57){
if(data.spend !== undefined){
let data166 = data.spend;
const _errs390 = errors;
if(errors === _errs390){
if(data166 && typeof data166 == "object" && !Array.isArray(data166)){
let missing33;
if(((((data166.input === undefined) && (missing33 = "input")) || ((data166.output === undefined) && (missing33 = "output"))) || ((data166.tokensReported === undefined) && (missing33 = "tokensReported"))) || ((data166.usdReported === undefined) && (missing33 = "usdReported"))){
const err322 = {};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
else {
if(data166.input !== undefined){
let data167 = data166.input;
const _errs392 = errors;
if(!((typeof data167 == "number") && (isFinite(data167)))){
const err323 = {};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
var valid67 = _errs392 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data166.output !== undefined){
let data168 = data166.output;
const _errs394 = errors;
if(!((typeof data168 == "number") && (isFinite(data168)))){
const err324 = {};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
var valid67 = _errs394 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data166.tokensReported !== undefined){
const _errs396 = errors;
if(typeof data166.tokensReported !== "boolean"){
const err325 = {};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
}
var valid67 = _errs396 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data166.usd !== undefined){
let data170 = data166.usd;
const _errs398 = errors;
if(errors === _errs398){
if((typeof data170 == "number") && (isFinite(data170))){
if(data170 < 0 || isNaN(data170)){
const err326 = {};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
}
else {
const err327 = {};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
}
var valid67 = _errs398 === errors;
}
else {
var valid67 = true;
}
if(valid67){
if(data166.usdReported !== undefined){
const _errs400 = errors;
if(typeof data166.usdReported !== "boolean"){
const err328 = {};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
var valid67 = _errs400 === errors;
}
else {
var valid67 = true;
}
}
}
}
}
}
}
else {
const err329 = {};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
}
}
var valid57 = _errs390 === errors;
}
else {
var valid57 = true;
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
const err330 = {};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
}
var _valid0 = _errs340 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 6];
}
else {
if(_valid0){
valid0 = true;
passing0 = 6;
}
const _errs402 = errors;
if(errors === _errs402){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing34;
if(((((((data.v === undefined) && (missing34 = "v")) || ((data.at === undefined) && (missing34 = "at"))) || ((data.type === undefined) && (missing34 = "type"))) || ((data.unit === undefined) && (missing34 = "unit"))) || ((data.reason === undefined) && (missing34 = "reason"))) || ((data.spend === undefined) && (missing34 = "spend"))){
const err331 = {};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
else {
if(data.v !== undefined){
let data172 = data.v;
const _errs404 = errors;
if(!((typeof data172 == "number") && (isFinite(data172)))){
const err332 = {};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
if(1 !== data172){
const err333 = {};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
var valid68 = _errs404 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data.at !== undefined){
let data173 = data.at;
const _errs406 = errors;
if(!((typeof data173 == "number") && (isFinite(data173)))){
const err334 = {};
if(vErrors === null){
vErrors = [err334];
}
else {
vErrors.push(err334);
}
errors++;
}
var valid68 = _errs406 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data.type !== undefined){
let data174 = data.type;
const _errs408 = errors;
if(typeof data174 !== "string"){
const err335 = {};
if(vErrors === null){
vErrors = [err335];
}
else {
vErrors.push(err335);
}
errors++;
}
if("lost" !== data174){
const err336 = {};
if(vErrors === null){
vErrors = [err336];
}
else {
vErrors.push(err336);
}
errors++;
}
var valid68 = _errs408 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data.unit !== undefined){
const _errs410 = errors;
if(typeof data.unit !== "string"){
const err337 = {};
if(vErrors === null){
vErrors = [err337];
}
else {
vErrors.push(err337);
}
errors++;
}
var valid68 = _errs410 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data.reason !== undefined){
const _errs412 = errors;
if(typeof data.reason !== "string"){
const err338 = {};
if(vErrors === null){
vErrors = [err338];
}
else {
vErrors.push(err338);
}
errors++;
}
var valid68 = _errs412 === errors;
}
else {
var valid68 = true;
}
if(valid68){
if(data.spend !== undefined){
let data177 = data.spend;
const _errs414 = errors;
if(errors === _errs414){
if(data177 && typeof data177 == "object" && !Array.isArray(data177)){
let missing35;
if(((((data177.input === undefined) && (missing35 = "input")) || ((data177.output === undefined) && (missing35 = "output"))) || ((data177.tokensReported === undefined) && (missing35 = "tokensReported"))) || ((data177.usdReported === undefined) && (missing35 = "usdReported"))){
const err339 = {};
if(vErrors === null){
vErrors = [err339];
}
else {
vErrors.push(err339);
}
errors++;
}
else {
if(data177.input !== undefined){
let data178 = data177.input;
const _errs416 = errors;
if(!((typeof data178 == "number") && (isFinite(data178)))){
const err340 = {};
if(vErrors === null){
vErrors = [err340];
}
else {
vErrors.push(err340);
}
errors++;
}
var valid69 = _errs416 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data177.output !== undefined){
let data179 = data177.output;
const _errs418 = errors;
if(!((typeof data179 == "number") && (isFinite(data179)))){
const err341 = {};
if(vErrors === null){
vErrors = [err341];
}
else {
vErrors.push(err341);
}
errors++;
}
var valid69 = _errs418 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data177.tokensReported !== undefined){
const _errs420 = errors;
if(typeof data177.tokensReported !== "boolean"){
const err342 = {};
if(vErrors === null){
vErrors = [err342];
}
else {
vErrors.push(err342);
}
errors++;
}
var valid69 = _errs420 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data177.usd !== undefined){
let data181 = data177.usd;
const _errs422 = errors;
if(errors === _errs422){
if((typeof data181 == "number") && (isFinite(data181))){
if(data181 < 0 || isNaN(data181)){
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
var valid69 = _errs422 === errors;
}
else {
var valid69 = true;
}
if(valid69){
if(data177.usdReported !== undefined){
const _errs424 = errors;
if(typeof data177.usdReported !== "boolean"){
const err345 = {};
if(vErrors === null){
vErrors = [err345];
}
else {
vErrors.push(err345);
}
errors++;
}
var valid69 = _errs424 === errors;
}
else {
var valid69 = true;
}
}
}
}
}
}
}
else {
const err346 = {};
if(vErrors === null){
vErrors = [err346];
}
else {
vErrors.push(err346);
}
errors++;
}
}
var valid68 = _errs414 === errors;
}
else {
var valid68 = true;
}
}
}
}
}
}
}
}
else {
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
var _valid0 = _errs402 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 7];
}
else {
if(_valid0){
valid0 = true;
passing0 = 7;
}
const _errs426 = errors;
if(errors === _errs426){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing36;
if((((((data.v === undefined) && (missing36 = "v")) || ((data.at === undefined) && (missing36 = "at"))) || ((data.type === undefined) && (missing36 = "type"))) || ((data.unit === undefined) && (missing36 = "unit"))) || ((data.throttled === undefined) && (missing36 = "throttled"))){
const err348 = {};
if(vErrors === null){
vErrors = [err348];
}
else {
vErrors.push(err348);
}
errors++;
}
else {
if(data.v !== undefined){
let data183 = data.v;
const _errs428 = errors;
if(!((typeof data183 == "number") && (isFinite(data183)))){
const err349 = {};
if(vErrors === null){
vErrors = [err349];
}
else {
vErrors.push(err349);
}
errors++;
}
if(1 !== data183){
const err350 = {};
if(vErrors === null){
vErrors = [err350];
}
else {
vErrors.push(err350);
}
errors++;
}
var valid70 = _errs428 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data.at !== undefined){
let data184 = data.at;
const _errs430 = errors;
if(!((typeof data184 == "number") && (isFinite(data184)))){
const err351 = {};
if(vErrors === null){
vErrors = [err351];
}
else {
vErrors.push(err351);
}
errors++;
}
var valid70 = _errs430 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data.type !== undefined){
let data185 = data.type;
const _errs432 = errors;
if(typeof data185 !== "string"){
const err352 = {};
if(vErrors === null){
vErrors = [err352];
}
else {
vErrors.push(err352);
}
errors++;
}
if("requeued" !== data185){
const err353 = {};
if(vErrors === null){
vErrors = [err353];
}
else {
vErrors.push(err353);
}
errors++;
}
var valid70 = _errs432 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data.unit !== undefined){
const _errs434 = errors;
if(typeof data.unit !== "string"){
const err354 = {};
if(vErrors === null){
vErrors = [err354];
}
else {
vErrors.push(err354);
}
errors++;
}
var valid70 = _errs434 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data.throttled !== undefined){
const _errs436 = errors;
if(typeof data.throttled !== "boolean"){
const err355 = {};
if(vErrors === null){
vErrors = [err355];
}
else {
vErrors.push(err355);
}
errors++;
}
var valid70 = _errs436 === errors;
}
else {
var valid70 = true;
}
if(valid70){
if(data.spend !== undefined){
let data188 = data.spend;
const _errs438 = errors;
if(errors === _errs438){
if(data188 && typeof data188 == "object" && !Array.isArray(data188)){
let missing37;
if(((((data188.input === undefined) && (missing37 = "input")) || ((data188.output === undefined) && (missing37 = "output"))) || ((data188.tokensReported === undefined) && (missing37 = "tokensReported"))) || ((data188.usdReported === undefined) && (missing37 = "usdReported"))){
const err356 = {};
if(vErrors === null){
vErrors = [err356];
}
else {
vErrors.push(err356);
}
errors++;
}
else {
if(data188.input !== undefined){
let data189 = data188.input;
const _errs440 = errors;
if(!((typeof data189 == "number") && (isFinite(data189)))){
const err357 = {};
if(vErrors === null){
vErrors = [err357];
}
else {
vErrors.push(err357);
}
errors++;
}
var valid71 = _errs440 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data188.output !== undefined){
let data190 = data188.output;
const _errs442 = errors;
if(!((typeof data190 == "number") && (isFinite(data190)))){
const err358 = {};
if(vErrors === null){
vErrors = [err358];
}
else {
vErrors.push(err358);
}
errors++;
}
var valid71 = _errs442 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data188.tokensReported !== undefined){
const _errs444 = errors;
if(typeof data188.tokensReported !== "boolean"){
const err359 = {};
if(vErrors === null){
vErrors = [err359];
}
else {
vErrors.push(err359);
}
errors++;
}
var valid71 = _errs444 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data188.usd !== undefined){
let data192 = data188.usd;
const _errs446 = errors;
if(errors === _errs446){
if((typeof data192 == "number") && (isFinite(data192))){
if(data192 < 0 || isNaN(data192)){
const err360 = {};
if(vErrors === null){
vErrors = [err360];
}
else {
vErrors.push(err360);
}
errors++;
}
}
else {
const err361 = {};
if(vErrors === null){
vErrors = [err361];
}
else {
vErrors.push(err361);
}
errors++;
}
}
var valid71 = _errs446 === errors;
}
else {
var valid71 = true;
}
if(valid71){
if(data188.usdReported !== undefined){
const _errs448 = errors;
if(typeof data188.usdReported !== "boolean"){
const err362 = {};
if(vErrors === null){
vErrors = [err362];
}
else {
vErrors.push(err362);
}
errors++;
}
var valid71 = _errs448 === errors;
}
else {
var valid71 = true;
}
}
}
}
}
}
}
else {
const err363 = {};
if(vErrors === null){
vErrors = [err363];
}
else {
vErrors.push(err363);
}
errors++;
}
}
var valid70 = _errs438 === errors;
}
else {
var valid70 = true;
}
}
}
}
}
}
}
}
else {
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
var _valid0 = _errs426 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 8];
}
else {
if(_valid0){
valid0 = true;
passing0 = 8;
}
const _errs450 = errors;
if(errors === _errs450){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing38;
if(((((data.v === undefined) && (missing38 = "v")) || ((data.at === undefined) && (missing38 = "at"))) || ((data.type === undefined) && (missing38 = "type"))) || ((data.stop === undefined) && (missing38 = "stop"))){
const err365 = {};
if(vErrors === null){
vErrors = [err365];
}
else {
vErrors.push(err365);
}
errors++;
}
else {
if(data.v !== undefined){
let data194 = data.v;
const _errs452 = errors;
if(!((typeof data194 == "number") && (isFinite(data194)))){
const err366 = {};
if(vErrors === null){
vErrors = [err366];
}
else {
vErrors.push(err366);
}
errors++;
}
if(1 !== data194){
const err367 = {};
if(vErrors === null){
vErrors = [err367];
}
else {
vErrors.push(err367);
}
errors++;
}
var valid72 = _errs452 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data.at !== undefined){
let data195 = data.at;
const _errs454 = errors;
if(!((typeof data195 == "number") && (isFinite(data195)))){
const err368 = {};
if(vErrors === null){
vErrors = [err368];
}
else {
vErrors.push(err368);
}
errors++;
}
var valid72 = _errs454 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data.type !== undefined){
let data196 = data.type;
const _errs456 = errors;
if(typeof data196 !== "string"){
const err369 = {};
if(vErrors === null){
vErrors = [err369];
}
else {
vErrors.push(err369);
}
errors++;
}
if("stopped" !== data196){
const err370 = {};
if(vErrors === null){
vErrors = [err370];
}
else {
vErrors.push(err370);
}
errors++;
}
var valid72 = _errs456 === errors;
}
else {
var valid72 = true;
}
if(valid72){
if(data.stop !== undefined){
let data197 = data.stop;
const _errs458 = errors;
if(errors === _errs458){
if(data197 && typeof data197 == "object" && !Array.isArray(data197)){
let missing39;
if((data197.cause === undefined) && (missing39 = "cause")){
const err371 = {};
if(vErrors === null){
vErrors = [err371];
}
else {
vErrors.push(err371);
}
errors++;
}
else {
if(data197.cause !== undefined){
let data198 = data197.cause;
const _errs460 = errors;
if(typeof data198 !== "string"){
const err372 = {};
if(vErrors === null){
vErrors = [err372];
}
else {
vErrors.push(err372);
}
errors++;
}
if(!(((((((data198 === "usage-limit") || (data198 === "rate-limit")) || (data198 === "unavailable")) || (data198 === "budget")) || (data198 === "interrupted")) || (data198 === "gate-red")) || (data198 === "too-costly"))){
const err373 = {};
if(vErrors === null){
vErrors = [err373];
}
else {
vErrors.push(err373);
}
errors++;
}
var valid73 = _errs460 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data197.detail !== undefined){
const _errs462 = errors;
if(typeof data197.detail !== "string"){
const err374 = {};
if(vErrors === null){
vErrors = [err374];
}
else {
vErrors.push(err374);
}
errors++;
}
var valid73 = _errs462 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data197.resetsAt !== undefined){
let data200 = data197.resetsAt;
const _errs464 = errors;
if(!((typeof data200 == "number") && (isFinite(data200)))){
const err375 = {};
if(vErrors === null){
vErrors = [err375];
}
else {
vErrors.push(err375);
}
errors++;
}
var valid73 = _errs464 === errors;
}
else {
var valid73 = true;
}
if(valid73){
if(data197.neededUsd !== undefined){
let data201 = data197.neededUsd;
const _errs466 = errors;
if(errors === _errs466){
if((typeof data201 == "number") && (isFinite(data201))){
if(data201 < 0 || isNaN(data201)){
const err376 = {};
if(vErrors === null){
vErrors = [err376];
}
else {
vErrors.push(err376);
}
errors++;
}
}
else {
const err377 = {};
if(vErrors === null){
vErrors = [err377];
}
else {
vErrors.push(err377);
}
errors++;
}
}
var valid73 = _errs466 === errors;
}
else {
var valid73 = true;
}
}
}
}
}
}
else {
const err378 = {};
if(vErrors === null){
vErrors = [err378];
}
else {
vErrors.push(err378);
}
errors++;
}
}
var valid72 = _errs458 === errors;
}
else {
var valid72 = true;
}
}
}
}
}
}
else {
const err379 = {};
if(vErrors === null){
vErrors = [err379];
}
else {
vErrors.push(err379);
}
errors++;
}
}
var _valid0 = _errs450 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 9];
}
else {
if(_valid0){
valid0 = true;
passing0 = 9;
}
const _errs468 = errors;
if(errors === _errs468){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing40;
if((((((data.v === undefined) && (missing40 = "v")) || ((data.at === undefined) && (missing40 = "at"))) || ((data.type === undefined) && (missing40 = "type"))) || ((data.when === undefined) && (missing40 = "when"))) || ((data.result === undefined) && (missing40 = "result"))){
const err380 = {};
if(vErrors === null){
vErrors = [err380];
}
else {
vErrors.push(err380);
}
errors++;
}
else {
if(data.v !== undefined){
let data202 = data.v;
const _errs470 = errors;
if(!((typeof data202 == "number") && (isFinite(data202)))){
const err381 = {};
if(vErrors === null){
vErrors = [err381];
}
else {
vErrors.push(err381);
}
errors++;
}
if(1 !== data202){
const err382 = {};
if(vErrors === null){
vErrors = [err382];
}
else {
vErrors.push(err382);
}
errors++;
}
var valid74 = _errs470 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.at !== undefined){
let data203 = data.at;
const _errs472 = errors;
if(!((typeof data203 == "number") && (isFinite(data203)))){
const err383 = {};
if(vErrors === null){
vErrors = [err383];
}
else {
vErrors.push(err383);
}
errors++;
}
var valid74 = _errs472 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.type !== undefined){
let data204 = data.type;
const _errs474 = errors;
if(typeof data204 !== "string"){
const err384 = {};
if(vErrors === null){
vErrors = [err384];
}
else {
vErrors.push(err384);
}
errors++;
}
if("gate" !== data204){
const err385 = {};
if(vErrors === null){
vErrors = [err385];
}
else {
vErrors.push(err385);
}
errors++;
}
var valid74 = _errs474 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.when !== undefined){
let data205 = data.when;
const _errs476 = errors;
if(typeof data205 !== "string"){
const err386 = {};
if(vErrors === null){
vErrors = [err386];
}
else {
vErrors.push(err386);
}
errors++;
}
if(!(((data205 === "before") || (data205 === "after")) || (data205 === "restored"))){
const err387 = {};
if(vErrors === null){
vErrors = [err387];
}
else {
vErrors.push(err387);
}
errors++;
}
var valid74 = _errs476 === errors;
}
else {
var valid74 = true;
}
if(valid74){
if(data.result !== undefined){
let data206 = data.result;
const _errs478 = errors;
if(errors === _errs478){
if(data206 && typeof data206 == "object" && !Array.isArray(data206)){
let missing41;
if(((((data206.command === undefined) && (missing41 = "command")) || ((data206.status === undefined) && (missing41 = "status"))) || ((data206.exitCode === undefined) && (missing41 = "exitCode"))) || ((data206.output === undefined) && (missing41 = "output"))){
const err388 = {};
if(vErrors === null){
vErrors = [err388];
}
else {
vErrors.push(err388);
}
errors++;
}
else {
if(data206.command !== undefined){
const _errs480 = errors;
if(typeof data206.command !== "string"){
const err389 = {};
if(vErrors === null){
vErrors = [err389];
}
else {
vErrors.push(err389);
}
errors++;
}
var valid75 = _errs480 === errors;
}
else {
var valid75 = true;
}
if(valid75){
if(data206.status !== undefined){
let data208 = data206.status;
const _errs482 = errors;
if(typeof data208 !== "string"){
const err390 = {};
if(vErrors === null){
vErrors = [err390];
}
else {
vErrors.push(err390);
}
errors++;
}
if(!(((data208 === "green") || (data208 === "red")) || (data208 === "timeout"))){
const err391 = {};
if(vErrors === null){
vErrors = [err391];
}
else {
vErrors.push(err391);
}
errors++;
}
var valid75 = _errs482 === errors;
}
else {
var valid75 = true;
}
if(valid75){
if(data206.exitCode !== undefined){
let data209 = data206.exitCode;
const _errs484 = errors;
const _errs485 = errors;
let valid76 = false;
const _errs486 = errors;
if(!(((typeof data209 == "number") && (!(data209 % 1) && !isNaN(data209))) && (isFinite(data209)))){
const err392 = {};
if(vErrors === null){
vErrors = [err392];
}
else {
vErrors.push(err392);
}
errors++;
}
if(errors === _errs486){
if((typeof data209 == "number") && (isFinite(data209))){
if(data209 > 9007199254740991 || isNaN(data209)){
const err393 = {};
if(vErrors === null){
vErrors = [err393];
}
else {
vErrors.push(err393);
}
errors++;
}
else {
if(data209 < -9007199254740991 || isNaN(data209)){
const err394 = {};
if(vErrors === null){
vErrors = [err394];
}
else {
vErrors.push(err394);
}
errors++;
}
}
}
}
var _valid10 = _errs486 === errors;
valid76 = valid76 || _valid10;
if(!valid76){
const _errs488 = errors;
if(data209 !== null){
const err395 = {};
if(vErrors === null){
vErrors = [err395];
}
else {
vErrors.push(err395);
}
errors++;
}
var _valid10 = _errs488 === errors;
valid76 = valid76 || _valid10;
}
if(!valid76){
const err396 = {};
if(vErrors === null){
vErrors = [err396];
}
else {
vErrors.push(err396);
}
errors++;
}
else {
errors = _errs485;
if(vErrors !== null){
if(_errs485){
vErrors.length = _errs485;
}
else {
vErrors = null;
}
}
}
var valid75 = _errs484 === errors;
}
else {
var valid75 = true;
}
if(valid75){
if(data206.output !== undefined){
const _errs490 = errors;
if(typeof data206.output !== "string"){
const err397 = {};
if(vErrors === null){
vErrors = [err397];
}
else {
vErrors.push(err397);
}
errors++;
}
var valid75 = _errs490 === errors;
}
else {
var valid75 = true;
}
}
}
}
}
}
else {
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
var valid74 = _errs478 === errors;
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
var _valid0 = _errs468 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 10];
}
else {
if(_valid0){
valid0 = true;
passing0 = 10;
}
const _errs492 = errors;
if(errors === _errs492){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing42;
if((((((((data.v === undefined) && (missing42 = "v")) || ((data.at === undefined) && (missing42 = "at"))) || ((data.type === undefined) && (missing42 = "type"))) || ((data.writes === undefined) && (missing42 = "writes"))) || ((data.folders === undefined) && (missing42 = "folders"))) || ((data.flagged === undefined) && (missing42 = "flagged"))) || ((data.violations === undefined) && (missing42 = "violations"))){
const err400 = {};
if(vErrors === null){
vErrors = [err400];
}
else {
vErrors.push(err400);
}
errors++;
}
else {
if(data.v !== undefined){
let data211 = data.v;
const _errs494 = errors;
if(!((typeof data211 == "number") && (isFinite(data211)))){
const err401 = {};
if(vErrors === null){
vErrors = [err401];
}
else {
vErrors.push(err401);
}
errors++;
}
if(1 !== data211){
const err402 = {};
if(vErrors === null){
vErrors = [err402];
}
else {
vErrors.push(err402);
}
errors++;
}
var valid77 = _errs494 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.at !== undefined){
let data212 = data.at;
const _errs496 = errors;
if(!((typeof data212 == "number") && (isFinite(data212)))){
const err403 = {};
if(vErrors === null){
vErrors = [err403];
}
else {
vErrors.push(err403);
}
errors++;
}
var valid77 = _errs496 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.type !== undefined){
let data213 = data.type;
const _errs498 = errors;
if(typeof data213 !== "string"){
const err404 = {};
if(vErrors === null){
vErrors = [err404];
}
else {
vErrors.push(err404);
}
errors++;
}
if("applying" !== data213){
const err405 = {};
if(vErrors === null){
vErrors = [err405];
}
else {
vErrors.push(err405);
}
errors++;
}
var valid77 = _errs498 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.gate !== undefined){
const _errs500 = errors;
if(typeof data.gate !== "string"){
const err406 = {};
if(vErrors === null){
vErrors = [err406];
}
else {
vErrors.push(err406);
}
errors++;
}
var valid77 = _errs500 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.writes !== undefined){
let data215 = data.writes;
const _errs502 = errors;
if(errors === _errs502){
if(Array.isArray(data215)){
var valid78 = true;
const len20 = data215.length;
for(let i18=0; i18<len20; i18++){
let data216 = data215[i18];
const _errs504 = errors;
if(errors === _errs504){
if(data216 && typeof data216 == "object" && !Array.isArray(data216)){
let missing43;
if((((data216.file === undefined) && (missing43 = "file")) || ((data216.before === undefined) && (missing43 = "before"))) || ((data216.after === undefined) && (missing43 = "after"))){
const err407 = {};
if(vErrors === null){
vErrors = [err407];
}
else {
vErrors.push(err407);
}
errors++;
}
else {
if(data216.file !== undefined){
const _errs506 = errors;
if(typeof data216.file !== "string"){
const err408 = {};
if(vErrors === null){
vErrors = [err408];
}
else {
vErrors.push(err408);
}
errors++;
}
var valid79 = _errs506 === errors;
}
else {
var valid79 = true;
}
if(valid79){
if(data216.before !== undefined){
let data218 = data216.before;
const _errs508 = errors;
const _errs509 = errors;
let valid80 = false;
const _errs510 = errors;
if(errors === _errs510){
if(Array.isArray(data218)){
if(data218.length > 2){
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
if(data218.length < 2){
const err410 = {};
if(vErrors === null){
vErrors = [err410];
}
else {
vErrors.push(err410);
}
errors++;
}
else {
const len21 = data218.length;
if(!(len21 <= 2)){
const err411 = {};
if(vErrors === null){
vErrors = [err411];
}
else {
vErrors.push(err411);
}
errors++;
}
else {
const len22 = data218.length;
if(len22 > 0){
let data219 = data218[0];
const _errs512 = errors;
if(!(((typeof data219 == "number") && (!(data219 % 1) && !isNaN(data219))) && (isFinite(data219)))){
const err412 = {};
if(vErrors === null){
vErrors = [err412];
}
else {
vErrors.push(err412);
}
errors++;
}
if(errors === _errs512){
if((typeof data219 == "number") && (isFinite(data219))){
if(data219 > 9007199254740991 || isNaN(data219)){
const err413 = {};
if(vErrors === null){
vErrors = [err413];
}
else {
vErrors.push(err413);
}
errors++;
}
else {
if(data219 < 0 || isNaN(data219)){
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
}
}
var valid81 = _errs512 === errors;
}
if(valid81){
if(len22 > 1){
let data220 = data218[1];
const _errs514 = errors;
if(!(((typeof data220 == "number") && (!(data220 % 1) && !isNaN(data220))) && (isFinite(data220)))){
const err415 = {};
if(vErrors === null){
vErrors = [err415];
}
else {
vErrors.push(err415);
}
errors++;
}
if(errors === _errs514){
if((typeof data220 == "number") && (isFinite(data220))){
if(data220 > 9007199254740991 || isNaN(data220)){
const err416 = {};
if(vErrors === null){
vErrors = [err416];
}
else {
vErrors.push(err416);
}
errors++;
}
else {
if(data220 < 0 || isNaN(data220)){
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
}
}
var valid81 = _errs514 === errors;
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
var _valid11 = _errs510 === errors;
valid80 = valid80 || _valid11;
if(!valid80){
const _errs516 = errors;
if(data218 !== null){
const err419 = {};
if(vErrors === null){
vErrors = [err419];
}
else {
vErrors.push(err419);
}
errors++;
}
var _valid11 = _errs516 === errors;
valid80 = valid80 || _valid11;
}
if(!valid80){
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
errors = _errs509;
if(vErrors !== null){
if(_errs509){
vErrors.length = _errs509;
}
else {
vErrors = null;
}
}
}
var valid79 = _errs508 === errors;
}
else {
var valid79 = true;
}
if(valid79){
if(data216.after !== undefined){
let data221 = data216.after;
const _errs518 = errors;
if(errors === _errs518){
if(Array.isArray(data221)){
if(data221.length > 2){
const err421 = {};
if(vErrors === null){
vErrors = [err421];
}
else {
vErrors.push(err421);
}
errors++;
}
else {
if(data221.length < 2){
const err422 = {};
if(vErrors === null){
vErrors = [err422];
}
else {
vErrors.push(err422);
}
errors++;
}
else {
const len23 = data221.length;
if(!(len23 <= 2)){
const err423 = {};
if(vErrors === null){
vErrors = [err423];
}
else {
vErrors.push(err423);
}
errors++;
}
else {
const len24 = data221.length;
if(len24 > 0){
let data222 = data221[0];
const _errs520 = errors;
if(!(((typeof data222 == "number") && (!(data222 % 1) && !isNaN(data222))) && (isFinite(data222)))){
const err424 = {};
if(vErrors === null){
vErrors = [err424];
}
else {
vErrors.push(err424);
}
errors++;
}
if(errors === _errs520){
if((typeof data222 == "number") && (isFinite(data222))){
if(data222 > 9007199254740991 || isNaN(data222)){
const err425 = {};
if(vErrors === null){
vErrors = [err425];
}
else {
vErrors.push(err425);
}
errors++;
}
else {
if(data222 < 0 || isNaN(data222)){
const err426 = {};
if(vErrors === null){
vErrors = [err426];
}
else {
vErrors.push(err426);
}
errors++;
}
}
}
}
var valid82 = _errs520 === errors;
}
if(valid82){
if(len24 > 1){
let data223 = data221[1];
const _errs522 = errors;
if(!(((typeof data223 == "number") && (!(data223 % 1) && !isNaN(data223))) && (isFinite(data223)))){
const err427 = {};
if(vErrors === null){
vErrors = [err427];
}
else {
vErrors.push(err427);
}
errors++;
}
if(errors === _errs522){
if((typeof data223 == "number") && (isFinite(data223))){
if(data223 > 9007199254740991 || isNaN(data223)){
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
if(data223 < 0 || isNaN(data223)){
const err429 = {};
if(vErrors === null){
vErrors = [err429];
}
else {
vErrors.push(err429);
}
errors++;
}
}
}
}
var valid82 = _errs522 === errors;
}
}
}
}
}
}
else {
const err430 = {};
if(vErrors === null){
vErrors = [err430];
}
else {
vErrors.push(err430);
}
errors++;
}
}
var valid79 = _errs518 === errors;
}
else {
var valid79 = true;
}
}
}
}
}
else {
const err431 = {};
if(vErrors === null){
vErrors = [err431];
}
else {
vErrors.push(err431);
}
errors++;
}
}
var valid78 = _errs504 === errors;
if(!valid78){
break;
}
}
}
else {
const err432 = {};
if(vErrors === null){
vErrors = [err432];
}
else {
vErrors.push(err432);
}
errors++;
}
}
var valid77 = _errs502 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.folders !== undefined){
let data224 = data.folders;
const _errs524 = errors;
if(errors === _errs524){
if(Array.isArray(data224)){
var valid83 = true;
const len25 = data224.length;
for(let i19=0; i19<len25; i19++){
const _errs526 = errors;
if(typeof data224[i19] !== "string"){
const err433 = {};
if(vErrors === null){
vErrors = [err433];
}
else {
vErrors.push(err433);
}
errors++;
}
var valid83 = _errs526 === errors;
if(!valid83){
break;
}
}
}
else {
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
var valid77 = _errs524 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.flagged !== undefined){
let data226 = data.flagged;
const _errs528 = errors;
if(errors === _errs528){
if(Array.isArray(data226)){
var valid84 = true;
const len26 = data226.length;
for(let i20=0; i20<len26; i20++){
let data227 = data226[i20];
const _errs530 = errors;
if(errors === _errs530){
if(data227 && typeof data227 == "object" && !Array.isArray(data227)){
let missing44;
if(((data227.spot === undefined) && (missing44 = "spot")) || ((data227.reason === undefined) && (missing44 = "reason"))){
const err435 = {};
if(vErrors === null){
vErrors = [err435];
}
else {
vErrors.push(err435);
}
errors++;
}
else {
if(data227.spot !== undefined){
const _errs532 = errors;
if(typeof data227.spot !== "string"){
const err436 = {};
if(vErrors === null){
vErrors = [err436];
}
else {
vErrors.push(err436);
}
errors++;
}
var valid85 = _errs532 === errors;
}
else {
var valid85 = true;
}
if(valid85){
if(data227.reason !== undefined){
const _errs534 = errors;
if(typeof data227.reason !== "string"){
const err437 = {};
if(vErrors === null){
vErrors = [err437];
}
else {
vErrors.push(err437);
}
errors++;
}
var valid85 = _errs534 === errors;
}
else {
var valid85 = true;
}
}
}
}
else {
const err438 = {};
if(vErrors === null){
vErrors = [err438];
}
else {
vErrors.push(err438);
}
errors++;
}
}
var valid84 = _errs530 === errors;
if(!valid84){
break;
}
}
}
else {
const err439 = {};
if(vErrors === null){
vErrors = [err439];
}
else {
vErrors.push(err439);
}
errors++;
}
}
var valid77 = _errs528 === errors;
}
else {
var valid77 = true;
}
if(valid77){
if(data.violations !== undefined){
let data230 = data.violations;
const _errs536 = errors;
if(errors === _errs536){
if(Array.isArray(data230)){
var valid86 = true;
const len27 = data230.length;
for(let i21=0; i21<len27; i21++){
let data231 = data230[i21];
const _errs538 = errors;
if(errors === _errs538){
if(data231 && typeof data231 == "object" && !Array.isArray(data231)){
let missing45;
if((((data231.file === undefined) && (missing45 = "file")) || ((data231.line === undefined) && (missing45 = "line"))) || ((data231.rule === undefined) && (missing45 = "rule"))){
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
if(data231.file !== undefined){
const _errs540 = errors;
if(typeof data231.file !== "string"){
const err441 = {};
if(vErrors === null){
vErrors = [err441];
}
else {
vErrors.push(err441);
}
errors++;
}
var valid87 = _errs540 === errors;
}
else {
var valid87 = true;
}
if(valid87){
if(data231.line !== undefined){
let data233 = data231.line;
const _errs542 = errors;
if(!(((typeof data233 == "number") && (!(data233 % 1) && !isNaN(data233))) && (isFinite(data233)))){
const err442 = {};
if(vErrors === null){
vErrors = [err442];
}
else {
vErrors.push(err442);
}
errors++;
}
if(errors === _errs542){
if((typeof data233 == "number") && (isFinite(data233))){
if(data233 > 9007199254740991 || isNaN(data233)){
const err443 = {};
if(vErrors === null){
vErrors = [err443];
}
else {
vErrors.push(err443);
}
errors++;
}
else {
if(data233 < 0 || isNaN(data233)){
const err444 = {};
if(vErrors === null){
vErrors = [err444];
}
else {
vErrors.push(err444);
}
errors++;
}
}
}
}
var valid87 = _errs542 === errors;
}
else {
var valid87 = true;
}
if(valid87){
if(data231.rule !== undefined){
const _errs544 = errors;
if(typeof data231.rule !== "string"){
const err445 = {};
if(vErrors === null){
vErrors = [err445];
}
else {
vErrors.push(err445);
}
errors++;
}
var valid87 = _errs544 === errors;
}
else {
var valid87 = true;
}
}
}
}
}
else {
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
var valid86 = _errs538 === errors;
if(!valid86){
break;
}
}
}
else {
const err447 = {};
if(vErrors === null){
vErrors = [err447];
}
else {
vErrors.push(err447);
}
errors++;
}
}
var valid77 = _errs536 === errors;
}
else {
var valid77 = true;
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
const err448 = {};
if(vErrors === null){
vErrors = [err448];
}
else {
vErrors.push(err448);
}
errors++;
}
}
var _valid0 = _errs492 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 11];
}
else {
if(_valid0){
valid0 = true;
passing0 = 11;
}
const _errs546 = errors;
if(errors === _errs546){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing46;
if((((data.v === undefined) && (missing46 = "v")) || ((data.at === undefined) && (missing46 = "at"))) || ((data.type === undefined) && (missing46 = "type"))){
const err449 = {};
if(vErrors === null){
vErrors = [err449];
}
else {
vErrors.push(err449);
}
errors++;
}
else {
if(data.v !== undefined){
let data235 = data.v;
const _errs548 = errors;
if(!((typeof data235 == "number") && (isFinite(data235)))){
const err450 = {};
if(vErrors === null){
vErrors = [err450];
}
else {
vErrors.push(err450);
}
errors++;
}
if(1 !== data235){
const err451 = {};
if(vErrors === null){
vErrors = [err451];
}
else {
vErrors.push(err451);
}
errors++;
}
var valid88 = _errs548 === errors;
}
else {
var valid88 = true;
}
if(valid88){
if(data.at !== undefined){
let data236 = data.at;
const _errs550 = errors;
if(!((typeof data236 == "number") && (isFinite(data236)))){
const err452 = {};
if(vErrors === null){
vErrors = [err452];
}
else {
vErrors.push(err452);
}
errors++;
}
var valid88 = _errs550 === errors;
}
else {
var valid88 = true;
}
if(valid88){
if(data.type !== undefined){
let data237 = data.type;
const _errs552 = errors;
if(typeof data237 !== "string"){
const err453 = {};
if(vErrors === null){
vErrors = [err453];
}
else {
vErrors.push(err453);
}
errors++;
}
if("applied" !== data237){
const err454 = {};
if(vErrors === null){
vErrors = [err454];
}
else {
vErrors.push(err454);
}
errors++;
}
var valid88 = _errs552 === errors;
}
else {
var valid88 = true;
}
}
}
}
}
else {
const err455 = {};
if(vErrors === null){
vErrors = [err455];
}
else {
vErrors.push(err455);
}
errors++;
}
}
var _valid0 = _errs546 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 12];
}
else {
if(_valid0){
valid0 = true;
passing0 = 12;
}
const _errs554 = errors;
if(errors === _errs554){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing47;
if(((((data.v === undefined) && (missing47 = "v")) || ((data.at === undefined) && (missing47 = "at"))) || ((data.type === undefined) && (missing47 = "type"))) || ((data.afterword === undefined) && (missing47 = "afterword"))){
const err456 = {};
if(vErrors === null){
vErrors = [err456];
}
else {
vErrors.push(err456);
}
errors++;
}
else {
if(data.v !== undefined){
let data238 = data.v;
const _errs556 = errors;
if(!((typeof data238 == "number") && (isFinite(data238)))){
const err457 = {};
if(vErrors === null){
vErrors = [err457];
}
else {
vErrors.push(err457);
}
errors++;
}
if(1 !== data238){
const err458 = {};
if(vErrors === null){
vErrors = [err458];
}
else {
vErrors.push(err458);
}
errors++;
}
var valid89 = _errs556 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data.at !== undefined){
let data239 = data.at;
const _errs558 = errors;
if(!((typeof data239 == "number") && (isFinite(data239)))){
const err459 = {};
if(vErrors === null){
vErrors = [err459];
}
else {
vErrors.push(err459);
}
errors++;
}
var valid89 = _errs558 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data.type !== undefined){
let data240 = data.type;
const _errs560 = errors;
if(typeof data240 !== "string"){
const err460 = {};
if(vErrors === null){
vErrors = [err460];
}
else {
vErrors.push(err460);
}
errors++;
}
if("rescanned" !== data240){
const err461 = {};
if(vErrors === null){
vErrors = [err461];
}
else {
vErrors.push(err461);
}
errors++;
}
var valid89 = _errs560 === errors;
}
else {
var valid89 = true;
}
if(valid89){
if(data.afterword !== undefined){
let data241 = data.afterword;
const _errs562 = errors;
if(errors === _errs562){
if(data241 && typeof data241 == "object" && !Array.isArray(data241)){
let missing48;
if((data241.uncovered === undefined) && (missing48 = "uncovered")){
const err462 = {};
if(vErrors === null){
vErrors = [err462];
}
else {
vErrors.push(err462);
}
errors++;
}
else {
if(data241.stillMatching !== undefined){
let data242 = data241.stillMatching;
const _errs564 = errors;
if(errors === _errs564){
if(data242 && typeof data242 == "object" && !Array.isArray(data242)){
let missing49;
if(((data242.count === undefined) && (missing49 = "count")) || ((data242.first === undefined) && (missing49 = "first"))){
const err463 = {};
if(vErrors === null){
vErrors = [err463];
}
else {
vErrors.push(err463);
}
errors++;
}
else {
if(data242.count !== undefined){
let data243 = data242.count;
const _errs566 = errors;
if(!(((typeof data243 == "number") && (!(data243 % 1) && !isNaN(data243))) && (isFinite(data243)))){
const err464 = {};
if(vErrors === null){
vErrors = [err464];
}
else {
vErrors.push(err464);
}
errors++;
}
if(errors === _errs566){
if((typeof data243 == "number") && (isFinite(data243))){
if(data243 > 9007199254740991 || isNaN(data243)){
const err465 = {};
if(vErrors === null){
vErrors = [err465];
}
else {
vErrors.push(err465);
}
errors++;
}
else {
if(data243 < 0 || isNaN(data243)){
const err466 = {};
if(vErrors === null){
vErrors = [err466];
}
else {
vErrors.push(err466);
}
errors++;
}
}
}
}
var valid91 = _errs566 === errors;
}
else {
var valid91 = true;
}
if(valid91){
if(data242.first !== undefined){
let data244 = data242.first;
const _errs568 = errors;
if(errors === _errs568){
if(Array.isArray(data244)){
var valid92 = true;
const len28 = data244.length;
for(let i22=0; i22<len28; i22++){
let data245 = data244[i22];
const _errs570 = errors;
if(errors === _errs570){
if(data245 && typeof data245 == "object" && !Array.isArray(data245)){
let missing50;
if(((data245.file === undefined) && (missing50 = "file")) || ((data245.line === undefined) && (missing50 = "line"))){
const err467 = {};
if(vErrors === null){
vErrors = [err467];
}
else {
vErrors.push(err467);
}
errors++;
}
else {
if(data245.file !== undefined){
const _errs572 = errors;
if(typeof data245.file !== "string"){
const err468 = {};
if(vErrors === null){
vErrors = [err468];
}
else {
vErrors.push(err468);
}
errors++;
}
var valid93 = _errs572 === errors;
}
else {
var valid93 = true;
}
if(valid93){
if(data245.line !== undefined){
let data247 = data245.line;
const _errs574 = errors;
if(!(((typeof data247 == "number") && (!(data247 % 1) && !isNaN(data247))) && (isFinite(data247)))){
const err469 = {};
if(vErrors === null){
vErrors = [err469];
}
else {
vErrors.push(err469);
}
errors++;
}
if(errors === _errs574){
if((typeof data247 == "number") && (isFinite(data247))){
if(data247 > 9007199254740991 || isNaN(data247)){
const err470 = {};
if(vErrors === null){
vErrors = [err470];
}
else {
vErrors.push(err470);
}
errors++;
}
else {
if(data247 < 0 || isNaN(data247)){
const err471 = {};
if(vErrors === null){
vErrors = [err471];
}
else {
vErrors.push(err471);
}
errors++;
}
}
}
}
var valid93 = _errs574 === errors;
}
else {
var valid93 = true;
}
}
}
}
else {
const err472 = {};
if(vErrors === null){
vErrors = [err472];
}
else {
vErrors.push(err472);
}
errors++;
}
}
var valid92 = _errs570 === errors;
if(!valid92){
break;
}
}
}
else {
const err473 = {};
if(vErrors === null){
vErrors = [err473];
}
else {
vErrors.push(err473);
}
errors++;
}
}
var valid91 = _errs568 === errors;
}
else {
var valid91 = true;
}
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
var valid90 = _errs564 === errors;
}
else {
var valid90 = true;
}
if(valid90){
if(data241.uncovered !== undefined){
let data248 = data241.uncovered;
const _errs576 = errors;
if(errors === _errs576){
if(data248 && typeof data248 == "object" && !Array.isArray(data248)){
let missing51;
if(((data248.basis === undefined) && (missing51 = "basis")) || ((data248.files === undefined) && (missing51 = "files"))){
const err475 = {};
if(vErrors === null){
vErrors = [err475];
}
else {
vErrors.push(err475);
}
errors++;
}
else {
if(data248.basis !== undefined){
let data249 = data248.basis;
const _errs578 = errors;
if(typeof data249 !== "string"){
const err476 = {};
if(vErrors === null){
vErrors = [err476];
}
else {
vErrors.push(err476);
}
errors++;
}
if(!((data249 === "lcov") || (data249 === "guess"))){
const err477 = {};
if(vErrors === null){
vErrors = [err477];
}
else {
vErrors.push(err477);
}
errors++;
}
var valid94 = _errs578 === errors;
}
else {
var valid94 = true;
}
if(valid94){
if(data248.files !== undefined){
let data250 = data248.files;
const _errs580 = errors;
if(errors === _errs580){
if(Array.isArray(data250)){
var valid95 = true;
const len29 = data250.length;
for(let i23=0; i23<len29; i23++){
const _errs582 = errors;
if(typeof data250[i23] !== "string"){
const err478 = {};
if(vErrors === null){
vErrors = [err478];
}
else {
vErrors.push(err478);
}
errors++;
}
var valid95 = _errs582 === errors;
if(!valid95){
break;
}
}
}
else {
const err479 = {};
if(vErrors === null){
vErrors = [err479];
}
else {
vErrors.push(err479);
}
errors++;
}
}
var valid94 = _errs580 === errors;
}
else {
var valid94 = true;
}
if(valid94){
if(data248.note !== undefined){
const _errs584 = errors;
if(typeof data248.note !== "string"){
const err480 = {};
if(vErrors === null){
vErrors = [err480];
}
else {
vErrors.push(err480);
}
errors++;
}
var valid94 = _errs584 === errors;
}
else {
var valid94 = true;
}
}
}
}
}
else {
const err481 = {};
if(vErrors === null){
vErrors = [err481];
}
else {
vErrors.push(err481);
}
errors++;
}
}
var valid90 = _errs576 === errors;
}
else {
var valid90 = true;
}
}
}
}
else {
const err482 = {};
if(vErrors === null){
vErrors = [err482];
}
else {
vErrors.push(err482);
}
errors++;
}
}
var valid89 = _errs562 === errors;
}
else {
var valid89 = true;
}
}
}
}
}
}
else {
const err483 = {};
if(vErrors === null){
vErrors = [err483];
}
else {
vErrors.push(err483);
}
errors++;
}
}
var _valid0 = _errs554 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 13];
}
else {
if(_valid0){
valid0 = true;
passing0 = 13;
}
const _errs586 = errors;
if(errors === _errs586){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing52;
if(((((data.v === undefined) && (missing52 = "v")) || ((data.at === undefined) && (missing52 = "at"))) || ((data.type === undefined) && (missing52 = "type"))) || ((data.cause === undefined) && (missing52 = "cause"))){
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
if(data.v !== undefined){
let data253 = data.v;
const _errs588 = errors;
if(!((typeof data253 == "number") && (isFinite(data253)))){
const err485 = {};
if(vErrors === null){
vErrors = [err485];
}
else {
vErrors.push(err485);
}
errors++;
}
if(1 !== data253){
const err486 = {};
if(vErrors === null){
vErrors = [err486];
}
else {
vErrors.push(err486);
}
errors++;
}
var valid96 = _errs588 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.at !== undefined){
let data254 = data.at;
const _errs590 = errors;
if(!((typeof data254 == "number") && (isFinite(data254)))){
const err487 = {};
if(vErrors === null){
vErrors = [err487];
}
else {
vErrors.push(err487);
}
errors++;
}
var valid96 = _errs590 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.type !== undefined){
let data255 = data.type;
const _errs592 = errors;
if(typeof data255 !== "string"){
const err488 = {};
if(vErrors === null){
vErrors = [err488];
}
else {
vErrors.push(err488);
}
errors++;
}
if("undoing" !== data255){
const err489 = {};
if(vErrors === null){
vErrors = [err489];
}
else {
vErrors.push(err489);
}
errors++;
}
var valid96 = _errs592 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.cause !== undefined){
let data256 = data.cause;
const _errs594 = errors;
if(typeof data256 !== "string"){
const err490 = {};
if(vErrors === null){
vErrors = [err490];
}
else {
vErrors.push(err490);
}
errors++;
}
if(!((((((data256 === "gate") || (data256 === "write-failed")) || (data256 === "all-or-nothing")) || (data256 === "interrupted")) || (data256 === "killed")) || (data256 === "requested"))){
const err491 = {};
if(vErrors === null){
vErrors = [err491];
}
else {
vErrors.push(err491);
}
errors++;
}
var valid96 = _errs594 === errors;
}
else {
var valid96 = true;
}
if(valid96){
if(data.detail !== undefined){
const _errs596 = errors;
if(typeof data.detail !== "string"){
const err492 = {};
if(vErrors === null){
vErrors = [err492];
}
else {
vErrors.push(err492);
}
errors++;
}
var valid96 = _errs596 === errors;
}
else {
var valid96 = true;
}
}
}
}
}
}
}
else {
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
var _valid0 = _errs586 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 14];
}
else {
if(_valid0){
valid0 = true;
passing0 = 14;
}
const _errs598 = errors;
if(errors === _errs598){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing53;
if(((((data.v === undefined) && (missing53 = "v")) || ((data.at === undefined) && (missing53 = "at"))) || ((data.type === undefined) && (missing53 = "type"))) || ((data.kept === undefined) && (missing53 = "kept"))){
const err494 = {};
if(vErrors === null){
vErrors = [err494];
}
else {
vErrors.push(err494);
}
errors++;
}
else {
if(data.v !== undefined){
let data258 = data.v;
const _errs600 = errors;
if(!((typeof data258 == "number") && (isFinite(data258)))){
const err495 = {};
if(vErrors === null){
vErrors = [err495];
}
else {
vErrors.push(err495);
}
errors++;
}
if(1 !== data258){
const err496 = {};
if(vErrors === null){
vErrors = [err496];
}
else {
vErrors.push(err496);
}
errors++;
}
var valid97 = _errs600 === errors;
}
else {
var valid97 = true;
}
if(valid97){
if(data.at !== undefined){
let data259 = data.at;
const _errs602 = errors;
if(!((typeof data259 == "number") && (isFinite(data259)))){
const err497 = {};
if(vErrors === null){
vErrors = [err497];
}
else {
vErrors.push(err497);
}
errors++;
}
var valid97 = _errs602 === errors;
}
else {
var valid97 = true;
}
if(valid97){
if(data.type !== undefined){
let data260 = data.type;
const _errs604 = errors;
if(typeof data260 !== "string"){
const err498 = {};
if(vErrors === null){
vErrors = [err498];
}
else {
vErrors.push(err498);
}
errors++;
}
if("undone" !== data260){
const err499 = {};
if(vErrors === null){
vErrors = [err499];
}
else {
vErrors.push(err499);
}
errors++;
}
var valid97 = _errs604 === errors;
}
else {
var valid97 = true;
}
if(valid97){
if(data.kept !== undefined){
let data261 = data.kept;
const _errs606 = errors;
if(errors === _errs606){
if(Array.isArray(data261)){
var valid98 = true;
const len30 = data261.length;
for(let i24=0; i24<len30; i24++){
let data262 = data261[i24];
const _errs608 = errors;
if(errors === _errs608){
if(data262 && typeof data262 == "object" && !Array.isArray(data262)){
let missing54;
if(((data262.file === undefined) && (missing54 = "file")) || ((data262.reason === undefined) && (missing54 = "reason"))){
const err500 = {};
if(vErrors === null){
vErrors = [err500];
}
else {
vErrors.push(err500);
}
errors++;
}
else {
if(data262.file !== undefined){
const _errs610 = errors;
if(typeof data262.file !== "string"){
const err501 = {};
if(vErrors === null){
vErrors = [err501];
}
else {
vErrors.push(err501);
}
errors++;
}
var valid99 = _errs610 === errors;
}
else {
var valid99 = true;
}
if(valid99){
if(data262.reason !== undefined){
const _errs612 = errors;
if(typeof data262.reason !== "string"){
const err502 = {};
if(vErrors === null){
vErrors = [err502];
}
else {
vErrors.push(err502);
}
errors++;
}
var valid99 = _errs612 === errors;
}
else {
var valid99 = true;
}
}
}
}
else {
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
var valid98 = _errs608 === errors;
if(!valid98){
break;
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
var valid97 = _errs606 === errors;
}
else {
var valid97 = true;
}
}
}
}
}
}
else {
const err505 = {};
if(vErrors === null){
vErrors = [err505];
}
else {
vErrors.push(err505);
}
errors++;
}
}
var _valid0 = _errs598 === errors;
if(_valid0 && valid0){
valid0 = false;
passing0 = [passing0, 15];
}
else {
if(_valid0){
valid0 = true;
passing0 = 15;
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
const err506 = {};
if(vErrors === null){
vErrors = [err506];
}
else {
vErrors.push(err506);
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
